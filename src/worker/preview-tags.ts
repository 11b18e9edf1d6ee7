import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../drawing/preview/picture.ts";
import type { Theme } from "../engine/rules/names.ts";
import { previews } from "../text/en.ts";

export interface Preview {
  readonly theme: Theme;
  readonly title: string;
  readonly description: string;
  /** A path. Without it, the theme's usual picture. */
  readonly picture?: string;
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The page, with its title and Open Graph tags in place of the marked ones. */
export function withPreview(page: string, preview: Preview, origin: string): string {
  const { theme, title, description, picture = `/preview-${theme}.png` } = preview;
  const say = previews(theme);
  const properties = {
    type: "website",
    site_name: say.name,
    title,
    description,
    image: origin + picture,
    "image:width": `${PICTURE_WIDTH}`,
    "image:height": `${PICTURE_HEIGHT}`,
    "image:alt": say.picture,
  };
  const tags = [
    `<title>${escaped(say.name)}</title>`,
    `<meta name="description" content="${escaped(description)}">`,
    `<meta name="robots" content="noindex">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(properties).map(
      ([property, content]) => `<meta property="og:${property}" content="${escaped(content)}">`,
    ),
  ];
  // A function, because a replacement string would give meaning to a $ in someone's title.
  return page.replace(/<!-- preview -->.*?<!-- \/preview -->/s, () => tags.join("\n"));
}
