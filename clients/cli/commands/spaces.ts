import type { Command } from 'commander';
import { SpacesDocument } from '../../generated/operations.ts';
import { action } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  command.addOption(limitOption()).addOption(allOption());

  action(command, (frame) =>
    listed(
      frame,
      frame.client.paginate(SpacesDocument, {}, (page) => page.spaces),
      (spaces) =>
        spaces.length > 0
          ? table(
              ['created', 'name'],
              spaces.map(({ name, createdAt }) => [createdAt.slice(0, 10), name]),
            )
          : 'No spaces.',
    ),
  );
}
