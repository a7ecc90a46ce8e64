/** The parts that every page is made of. None of them knows an operation of the API. */
export { Link, useParam, useSetParams } from './address.tsx';
export { Badge, LiveBadge, State, type Tone } from './badge.tsx';
export { Button, CopyButton } from './button.tsx';
export { Dialog, FormDialog, Opens } from './dialog.tsx';
export { download } from './download.ts';
export { Check, Choice, Field, Form, SearchBox } from './form.tsx';
export { count, dayOf, dayStart, duration, formatDay, formatNumber, percent, shorten, words } from './format.ts';
export { useKept } from './kept.ts';
export { Card, Facts, Page, Stat, Table } from './layout.tsx';
export { OrderChoice, useOrder } from './order.tsx';
export { Empty, Failure, Loaded, Loading, Notice, Paged } from './states.tsx';
export { TabViews } from './tabs.tsx';
export { Actor, Hash, KeyChoices, KeyNames, Time } from './values.tsx';
export { CodeBox } from './code-box.tsx';
