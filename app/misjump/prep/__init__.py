"""Questions that join the rules, the atlas and the campaign, asked between games."""
