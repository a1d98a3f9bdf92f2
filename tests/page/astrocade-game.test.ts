import { expect, it } from 'vitest';
import { socketsOf } from '../../web/input/sockets.js';
import { giveDirections, playGame } from '../../web/model/games.js';
import { Workspace } from '../../web/model/workspace.js';
import { Game } from '../games/bally-treasure-hunt/game.js';
import { recordMessages, workspaceWith } from './workspace.js';

it('the touch joystick steers and digs for every player, and keeps a tap between two turns', () => {
  const game = new Game().start(4).steer(0);
  const workspace = workspaceWith(game.astrocade);
  const sockets = socketsOf(workspace, new Map(), workspace.dialect);
  const tap = (joystick, secondsAfter) => {
    sockets[0].move(joystick);
    sockets[0].move({});
    game.wait(secondsAfter);
  };
  const players = new Set();
  for (let turn = 1; turn <= 8; turn += 1) {
    players.add(game.player);
    tap({ fire: true }, 0.3);
    tap({ right: true }, 4);
    expect(game.marker).toBe(turn);
  }
  expect(players.size).toBe(4);
  expect(sockets.map(({ name }) => name).join()).toBe('All players,Control 1,Control 2,Control 3,Control 4');
});

it('the page says which key starts the game, who wins and how to play again, also when it is reopened', async () => {
  const workspace = new Workspace();
  const said = recordMessages(workspace);
  giveDirections(workspace);
  await playGame(workspace, 'bally-treasure-hunt');
  workspace.resume(workspace.project, workspace.snapshot());
  workspace.open({ title: 'No game' });
  const directions = expect.stringMatching(/Space or FIRE starts.*plays again.*highest score wins/);
  expect(said).toEqual([directions, directions]);
});
