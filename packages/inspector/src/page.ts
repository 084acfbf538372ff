import type { Inspection } from './inspection.js';

/** The page loads nothing and sends nothing, whatever a conversation holds. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** A whole page around a bundled script and its styles. */
export function htmlPage(title: string, style: string, script: string, data: unknown = null): string {
  // With no "<" in it, the data can neither close its element nor open a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${json}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

/** One self-contained HTML page that shows some conversations. It holds their data and the view, and no weights. */
export async function inspectorPage(inspections: readonly Inspection[]): Promise<string> {
  const { script, style } = await import('./view-bundle.js');
  return htmlPage('anaphor inspector', style, script, inspections);
}
