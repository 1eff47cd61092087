"""Documents as bytes, and the palette and catalogue that paper, charts and pages share."""
