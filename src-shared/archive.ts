export const ARCHIVE_EXTENSION = 'wheelhouse';
