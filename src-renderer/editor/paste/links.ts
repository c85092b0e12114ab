import { LIMITS } from '@shared/fields';
import type { Links } from '@shared/markup/sections';
import { pictureField, pictureUrl } from '@shared/pictures';
import { namesakesOf } from '@shared/subjects';
import { folded } from '@shared/words';
import type { Surroundings } from '../surroundings';

/** A wikilink to someone known is a mention, and the only pictures are those that the campaign already holds. */
export function linksIn(campaign: Surroundings): Links {
  return {
    wikilink(target, label) {
      const known = [target, target.replace(/.*\//, '')].flatMap((name) =>
        namesakesOf(name, campaign.subjects),
      );
      const subject = known.find(({ name }) => folded(target).endsWith(folded(name))) ?? known[0];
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
