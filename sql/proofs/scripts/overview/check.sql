SELECT value, value = splits AS verdict FROM overview, example WHERE item = 'splits';
