// A part: `text` in lower case and with straight quotes, since keyboards and phones differ in which they type.
replace(replace(replace(replace(toLower(normalize(text)), '’', "'"), '‘', "'"), '“', '"'), '”', '"')
