import { LIMITS } from '@shared/fields';
import type { Links } from '@shared/markup/sections';
import { pictureField, pictureUrl } from '@shared/pictures';
import { folded } from '@shared/words';
import type { Surroundings } from '../surroundings';

/** A wikilink to someone known is a mention, and the only pictures are those that the campaign already holds. */
export function linksIn(campaign: Surroundings): Links {
  return {
    wikilink(target, label) {
      const wanted = [target, target.replace(/.*\//, '')].map(folded);
      const isWanted = (name: string): boolean => wanted.includes(folded(name));
      const subject =
        campaign.subjects.find(({ name }) => isWanted(name)) ??
        campaign.subjects.find(({ aliases }) => aliases.some(isWanted));
      if (!subject || !label || label.length > LIMITS.name) return undefined;
      const attrs = { id: subject.id, label };
      return { type: 'mention', attrs: label === subject.name ? attrs : { ...attrs, typed: true } };
    },
    picture(source, caption) {
      const picture = source.slice(source.lastIndexOf('/') + 1);
      if (
        !pictureField.safeParse(picture).success ||
        source !== decodeURIComponent(pictureUrl(campaign.id, picture))
      )
        return undefined;
      return [{ type: 'picture', attrs: { picture, alt: caption.slice(0, LIMITS.line) } }];
    },
  };
}
