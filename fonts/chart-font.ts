/** The face of a report's charts. It stands apart from the machine's fonts, whose list is in the first load. */
export const CHART_FONT_URL: URL = new URL("./CHART.TTC", import.meta.url);
