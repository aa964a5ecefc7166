import { EventEmitter } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { APP_PACKAGE } from '../../../build/app-package.ts';
import { CloseGuard } from '../../../electron/main/close-guard.ts';
import { documentsFolder } from '../../../electron/main/documents.ts';
import { FileQueue } from '../../../electron/main/file-queue.ts';
import { menuTemplate } from '../../../electron/main/menu-template.ts';
import { fileArguments, windowTitle } from '../../../electron/main/platform.ts';
import { placeWindow, trackBounds } from '../../../electron/main/window-bounds.ts';
import { homeWith } from '../../support/home.ts';

test.each([
  ['linux', '/game', ['app', '--no-sandbox', 'art/../a.flipbake', '/b.png'], ['/game/a.flipbake', '/b.png']],
  ['linux', '/game', ['app', 'file:///my%20game/%C3%A9.flipbake', ''], ['/my game/é.flipbake']],
  ['linux', '/game', ['app', '--', '-a.png'], ['/game/-a.png']],
  ['darwin', '/', ['app', '-psn_0_12345'], []],
  ['win32', 'D:\\game', ['app.exe', 'art\\a.png', 'C:\\b.flipbin'], ['D:/game/art/a.png', 'C:/b.flipbin']],
  ['win32', 'D:\\game', ['app.exe', '\\\\nas\\art\\a.flipbake'], ['//nas/art/a.flipbake']],
])('on %s in %s, the arguments %j name %j', (platform, cwd, argv, files) => {
  expect(fileArguments(platform, { argv, cwd, isFromSource: false })).toEqual(files);
});

test('run from source, neither the app nor a preloaded module is a file to open', () => {
  const argv = ['electron', '-r', 'loader.js', '--inspect=0', '.', 'a.png'];
  expect(fileArguments('linux', { argv, cwd: '/game', isFromSource: true })).toEqual(['/game/a.png']);
});

test('only on macOS is the title the bare name of the file', () => {
  const title = '• a.flipbake — Flipbake';
  expect(windowTitle('win32', title, 'C:/a.flipbake')).toBe(title);
  expect(windowTitle('darwin', title, '/a.flipbake')).toBe('a.flipbake');
  expect(windowTitle('darwin', 'Flipbake', null)).toBe('Untitled');
});

test('a quit that was held up goes on, unless it was cancelled and the window then closed', () => {
  const guard = new CloseGuard();
  expect(guard.shouldStayOpen()).toBe(false);
  guard.hasUnsavedWork = true;
  guard.quitBegan();
  expect([guard.shouldStayOpen(), guard.release(), guard.shouldStayOpen()]).toEqual([true, 'quit', false]);
  guard.hasUnsavedWork = true;
  guard.quitBegan();
  expect([guard.shouldStayOpen(), guard.shouldStayOpen(), guard.release()]).toEqual([true, true, 'close']);
});

test('handed files wait for the editor, and never go to a page that has been reloaded', async () => {
  const fileQueue = new FileQueue();
  fileQueue.add(['/early']);
  expect(await fileQueue.next()).toEqual(['/early']);
  void fileQueue.next();
  expect(fileQueue.take()).toEqual([]);
  fileQueue.add(['/a']);
  await Promise.resolve();
  expect(fileQueue.take()).toEqual(['/a']);
  const next = fileQueue.next();
  fileQueue.add([]);
  await Promise.resolve();
  fileQueue.add(['/b']);
  expect(await next).toEqual(['/b']);
});

describe('a window', () => {
  const rect = ([x, y, width, height]) => ({ x, y, width, height });
  const [main, left, small] = [rect([0, 30, 1920, 1050]), rect([-2560, 0, 2560, 1440]), rect([0, 0, 1000, 700])];
  test.each([
    ['first opens in the middle', undefined, [main, left], [240, 105, 1440, 900]],
    ['returns to its place on a second screen', [-2000, 100, 1200, 800], [main, left], [-2000, 100, 1200, 800]],
    ['comes home, shrunk, when that screen is gone', [-2500, 0, 2400, 800], [main], [0, 155, 1920, 800]],
    ['is pulled onto the screen that shows most of it', [-200, -50, 1200, 800], [left, main], [0, 30, 1200, 800]],
    ['keeps its least size, and its title bar in reach', undefined, [small], [0, 0, 1024, 700]],
  ])('%s', (_, last, screens, expected) => {
    expect(placeWindow(last && rect(last), screens)).toEqual(rect(expected));
  });
});

test("each system's own items join the editor's menus", () => {
  const menus = ['File', 'Help'].map((label) => ({ label, items: [] }));
  const outline = (platform) =>
    menuTemplate(platform, menus, () => {}).map(({ role, label, submenu }) => [role ?? label, submenu?.at(-1)?.role]);
  expect(outline('win32')).toEqual([
    ['&File', 'quit'],
    ['&Help', 'about'],
  ]);
  expect(outline('darwin')).toEqual([
    ['appMenu', undefined],
    ['File', 'close'],
    ['windowMenu', undefined],
    ['help', undefined],
  ]);
});

test.each([
  ['a frame that is put round it is allowed for', 20, [201, 170], [500, 400]],
  ['a move that comes later is the artist’s', 5000, [201, 170], [501, 420]],
  ['a move to somewhere else is no frame', 20, [40, 600], [501, 420]],
])('the remembered place: %s', (_, ms, firstMove, [x, y]) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const size = { width: 1200, height: 800 };
  let corner = [200, 150];
  const getNormalBounds = () => ({ x: corner[0], y: corner[1], ...size });
  const window = Object.assign(new EventEmitter(), { getNormalBounds });
  const boundsToRestore = trackBounds(window);
  window.emit('show');
  vi.advanceTimersByTime(ms);
  for (corner of [firstMove, [501, 420]]) window.emit('move');
  expect(boundsToRestore()).toEqual({ x, y, ...size });
});

test('the home folder stands in for a documents folder that the system cannot find', () => {
  const home = homeWith();
  const getPath = () => {
    throw new Error("Failed to get 'documents' path");
  };
  expect(documentsFolder({ getPath })).toBe(home);
  expect(documentsFolder({ getPath: () => `${home}/Documents` })).toBe(`${home}/Documents`);
});

test('the Dock icon takes art, without becoming the program that opens it', () => {
  const [{ ext, rank }] = APP_PACKAGE.mac.fileAssociations;
  expect([ext, rank]).toEqual([expect.arrayContaining(['png', 'aseprite']), 'Alternate']);
});
