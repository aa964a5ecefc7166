/** All work on pixels, off the editor's thread: decoding, detecting, slicing, matching and baking. */

import { BakeCache } from '../../shared/bake/art/cache.ts';
import { createArtLoader, type LoadArt } from '../../shared/bake/art/follow-art.ts';
import { fitMap } from '../../shared/bake/art/load-maps.ts';
import { cutMapNotice } from '../../shared/bake/art/map-fit.ts';
import { spritesAsDrawn } from '../../shared/bake/art/set-sprites.ts';
import { upToDateChecker } from '../../shared/bake/art/up-to-date.ts';
import { measuredFingerprint } from '../../shared/bake/atlas/page-pixels.ts';
import { bakeFromArt } from '../../shared/bake/bake-from-art.ts';
import { proposePartFile } from '../../shared/bake/parts/propose-part.ts';
import { bestCandidate, fitSheet } from '../../shared/bake/skins/candidates.ts';
import { UserError } from '../../shared/base/errors.ts';
import type { Point, Rect } from '../../shared/base/geometry.ts';
import { createYielder } from '../../shared/base/scheduling.ts';
import { type AlignBy, planAlignment } from '../../shared/check/alignment/align.ts';
import { findErrors } from '../../shared/check/errors.ts';
import type { Place } from '../../shared/check/problem.ts';
import { soundErrors } from '../../shared/check/sounds.ts';
import { findWarnings } from '../../shared/check/warnings/find-warnings.ts';
import type { ImagesOf } from '../../shared/check/with-art.ts';
import { withArt } from '../../shared/check/with-art.ts';
import { exportFromArt } from '../../shared/export/export.ts';
import type { ExportOptions } from '../../shared/export/formats.ts';
import { type ProjectUpdate, projectReceiver } from '../../shared/host/project-mirror.ts';
import { pixelToHex } from '../../shared/image/color.ts';
import { clearEverywhere } from '../../shared/image/color-key.ts';
import { feetOf } from '../../shared/image/feet.ts';
import { inkBounds, pixelsOf } from '../../shared/image/image.ts';
import { looksLikeNormals } from '../../shared/image/normals.ts';
import { statedSize } from '../../shared/image/png/chunks.ts';
import { type ColorChange, colorsIn, recolor } from '../../shared/image/recolor.ts';
import { artKey } from '../../shared/import/art-key.ts';
import type { FoundFile } from '../../shared/import/batch.ts';
import type { ArtFiles, Progress } from '../../shared/import/formats/art.ts';
import type { ArtLink } from '../../shared/import/load-source.ts';
import { readPalette } from '../../shared/import/palettes/read-palette.ts';
import { DropReader } from '../../shared/import/plan/drop-reader.ts';
import type { ImportChoices } from '../../shared/import/plan/plan.ts';
import { planImport } from '../../shared/import/plan/plan-import.ts';
import { describeImages } from '../../shared/import/sheet.ts';
import { drawnTravel } from '../../shared/motion/drawn-travel.ts';
import { findFeet } from '../../shared/motion/find-feet.ts';
import { withWaysLooked } from '../../shared/motion/ways-looked.ts';
import { mapOwner } from '../../shared/project/maps.ts';
import type { PartSheet } from '../../shared/project/parts.ts';
import { wearingOnly } from '../../shared/project/parts.ts';
import { facingsToDraw, getById } from '../../shared/project/queries.ts';
import type {
  Animation,
  AutoSlicing,
  ColorKey,
  LinkedMap,
  Project,
  Source,
  Sprite,
} from '../../shared/project/schema.ts';
import type { SkinSheet } from '../../shared/project/skins.ts';
import { type CompareOptions, compareArt } from '../../shared/revise/compare.ts';
import type { Revision } from '../../shared/revise/revision.ts';
import type { Facing } from '../../shared/runtime/index.ts';
import { cutSheet } from '../../shared/slice/cut/cut-sheet.ts';
import { islandAt } from '../../shared/slice/cut/islands.ts';
import { detectBackground } from '../../shared/slice/detect/background.ts';
import { type Detection, detectSheet, proposeSlicings } from '../../shared/slice/detect/detect.ts';
import { chosenFor, hasLapsed, keyWithAreas } from '../../shared/slice/key/apply-key.ts';
import type { Standing } from '../../shared/slice/register/standing.ts';
import { describeCutout } from '../../shared/slice/sprites/apply-slicing.ts';
import { bakeForPlay, type PlayRequest } from './bake-for-play.ts';
import { exportRuntime, type PreparedExport, type RuntimeFiles } from './export-runtime.ts';
import { fitPart } from './fit-part.ts';
import { likenessOf } from './likeness.ts';
import { type AtlasRequest, packAtlas } from './pack-atlas.ts';
import { pictureOfPage, toPicture, transferPictures } from './pictures.ts';
import { describeWithPivots, layoutOf, withKnownGrid } from './slice-sheet.ts';
import { WorkerArt } from './worker-art.ts';

let disk: ArtFiles;
let cache: WorkerArt;
/** The drop that is being imported. */
let study: DropReader | undefined;
let onProgress: Progress;

const receive = projectReceiver();
const bakeCache = new BakeCache();

/**
 * The editor reloads its sources' art before a bake, so that is cached. A skin's art needs no review, so it is reread.
 */
const loaderFor =
  ({ sources }: Project): LoadArt =>
  (source) =>
    sources.some(({ path }) => path === source.path) ? cache.get(source) : cache.refresh(source);

const readAnew: LoadArt = (source) => cache.refresh(source);

/** `faults` gives, for each path whose art cannot be used, the reason. */
function withFaults(faults: Record<string, string>, load: LoadArt): LoadArt {
  return async (source) => {
    if (faults[source.path]) throw new UserError(faults[source.path]);
    return load(source);
  };
}

const checkedLoader = (faults: Record<string, string>) =>
  createArtLoader(withFaults(faults, (source) => cache.get(source))).loadImages;

const CHECK_SLICE_MS = 30;

function measureAnimation<Result>(
  update: ProjectUpdate,
  animationId: string,
  measure: (project: Project, animation: Animation, imagesOf: ImagesOf) => Result,
): Promise<Result> {
  const project = receive(update);
  return withArt(checkedLoader({}), (imagesOf) => measure(project, getById(project.animations, animationId), imagesOf));
}

const sheetOf = async (link: ArtLink) => (await cache.get(link)).images[0];
const unkeyedArtOf = (link: ArtLink) => cache.get({ ...link, key: undefined });
const unkeyedSheetOf = async (link: ArtLink) => (await unkeyedArtOf(link)).images[0];

export const pixelWork = {
  /** Must be called before any other function. */
  async connect(read: ArtFiles['read'], find: ArtFiles['find'], siblings: ArtFiles['siblings'], report: Progress) {
    let reported = 0;
    onProgress = (share) => {
      if (Math.abs(share - reported) < 0.02) return;
      reported = share;
      report(share);
    };
    disk = { read, find, siblings };
    cache = new WorkerArt(disk, onProgress);
  },

  /** Brings art up to date with its files. Returns nothing if it still has the checksum that the caller knows. */
  async load(link: ArtLink, known?: string) {
    const { images, ...facts } = await cache.refresh(link);
    if (facts.checksum === known) return undefined;
    const pictures = await Promise.all(images.map(toPicture));
    return transferPictures({ ...facts, images: pictures }, pictures);
  },
  lostPage: (link: ArtLink) => cache.lostPage(link),
  keepOnly: async (links: ArtLink[]) => cache.keepOnly(links),

  /** The size that each file states if it is a PNG. Nothing is decoded. */
  async pngSizes(paths: string[]) {
    const sizes = [];
    for (const path of paths) sizes.push(await disk.read(path).then(statedSize, () => undefined));
    return sizes;
  },

  /** Planning again is quick, until `endStudy`. Files that no folder claims join the set `setId`. */
  async planImport(update: ProjectUpdate, found: FoundFile[], setId: string | undefined, choices: ImportChoices) {
    const read = new Set<string>();
    study ??= new DropReader(disk, (path) => onProgress(read.add(path).size / found.length));
    const reader = study;
    return withWaysLooked(await planImport(found, reader, { project: receive(update), setId }, choices), reader);
  },
  /** Forgets the drop, and all art but that of `links`. */
  async endStudy(links: ArtLink[]) {
    study = undefined;
    cache.keepOnly(links);
  },

  /** The images with a colour key that is being tried, and the areas of that colour that their drawings enclose. */
  async keyedImages(link: ArtLink) {
    const { images } = await unkeyedArtOf(link);
    const keyed = link.key && keyWithAreas(images, link.key, link.slicing);
    const pictures = await Promise.all((keyed?.images ?? images).map(toPicture));
    const enclosed = keyed && { areas: keyed.areas, flipped: keyed.flipped };
    return transferPictures({ pictures, enclosed }, pictures);
  },
  /** Returns the link's key as the slicing form starts with it: undefined if the art has been saved without it. */
  async liveKey({ key, ...link }: ArtLink) {
    return key && (await unkeyedArtOf(link)).images.some((image) => !hasLapsed(key, image)) ? key : undefined;
  },
  chosenKey: async (link: ArtLink, key: ColorKey) => chosenFor((await unkeyedArtOf(link)).images, key),
  async pagePicture(file: Uint8Array, name: string, isPremultiplied: boolean) {
    const picture = await pictureOfPage(file, name, isPremultiplied);
    return transferPictures(picture, [picture]);
  },
  pageFingerprint: measuredFingerprint,
  async colorAt(link: ArtLink, { x, y }: Point, index = 0) {
    const image = (await unkeyedArtOf(link)).images[index];
    return pixelToHex(pixelsOf(image)[y * image.width + x]);
  },
  /** A file that has frames of its own needs no slicing. Its key is only offered, so the first frame's will do. */
  async detect(link: ArtLink, file: string): Promise<Detection> {
    const { images, animated } = await unkeyedArtOf(link);
    if (animated) return { key: detectBackground(images[0]), proposals: [] };
    const found = detectSheet(images[0], { fileName: file });
    return { ...found, proposals: withKnownGrid(link, clearEverywhere(images[0], found.key), found.proposals) };
  },
  async propose(link: ArtLink, file: string) {
    const cleared = clearEverywhere(await unkeyedSheetOf(link), link.key);
    return withKnownGrid(link, cleared, proposeSlicings(cleared, { fileName: file }));
  },
  layoutOf: async (link: ArtLink) => layoutOf(link, await sheetOf(link)),
  describeWithPivots: (link: ArtLink, areas: Rect[], standing: Standing[]) =>
    describeWithPivots(cache, link, areas, standing),
  cut: async (link: ArtLink, slicing: AutoSlicing) => cutSheet(await sheetOf({ ...link, slicing }), slicing),
  islandAt: async (link: ArtLink, point: Point, merge: number) => islandAt(await sheetOf(link), point, merge),
  async inkBounds(link: ArtLink, areas: Rect[]) {
    const sheet = await sheetOf(link);
    return areas.map((area) => inkBounds(sheet, area));
  },
  describeImages: async (link: ArtLink) => describeImages((await cache.get(link)).images),
  /** What each sprite holds in this art. */
  async describeSprites(link: ArtLink, sprites: Sprite[]) {
    const { images } = await cache.get(link);
    return sprites.map((sprite) => {
      const { ink, hash, signature } = images[sprite.image] ? describeCutout(images[sprite.image], sprite) : sprite;
      return { ink, hash, signature };
    });
  },
  async feetOf(link: ArtLink, sprites: Sprite[]) {
    const { images } = await cache.get(link);
    return sprites.map((sprite) => (images[sprite.image] ? feetOf(images[sprite.image], sprite) : null));
  },
  /** Returns undefined for a sheet that still matches its sprites, unless the options give a new slicing. */
  async compare(source: Source, options: Omit<CompareOptions, 'onProgress'>) {
    const link = options.slicing ? { ...source, slicing: options.slicing, size: undefined } : source;
    const revision = compareArt(source, await cache.get(link), {
      ...options,
      onProgress,
    });
    const isSameSheet = source.slicing && !revision.animated && !options.slicing;
    // No frame takes its timing from a sheet, so the animations can be left out.
    return isSameSheet && upToDateChecker({ sources: [source], animations: [] })(source, revision)
      ? undefined
      : revision;
  },

  /** Pictures of a source as it was before a revision, as nearly as they can be made from the new art. */
  async likeness(source: Source, revision: Revision) {
    const pictures = await Promise.all(likenessOf(source, revision, (await cache.get(source)).images).map(toPicture));
    return transferPictures(pictures, pictures);
  },

  /** Whether a skin's sheet can replace a source in a set, with the art of both as it was last loaded. */
  async fitSkin(update: ProjectUpdate, setId: string, sheet: SkinSheet) {
    const project = receive(update);
    return fitSheet(project, getById(project.sets, setId), sheet, (source) => cache.get(source));
  },
  /** Tries a file on some of a set's sources. `meantFor` is the one that the artist has named. */
  async matchSheet(update: ProjectUpdate, setId: string, link: ArtLink, sourceIds: string[], meantFor?: string) {
    const project = receive(update);
    const [set, sources] = [getById(project.sets, setId), sourceIds.map((id) => getById(project.sources, id))];
    const { images } = await cache.refresh(link);
    const meant = meantFor ? [getById(sources, meantFor)] : undefined;
    const best = await bestCandidate(
      project,
      () => set,
      link,
      sources,
      (source) => cache.get(source),
      meant,
    );
    return { ...best, looksLikeNormals: looksLikeNormals(images[0]) };
  },

  /** Whether a part's sheet goes with a source in a set, and where its drawings are. */
  fitPart(update: ProjectUpdate, setId: string, sheet: PartSheet) {
    const project = receive(update);
    return fitPart(project, getById(project.sets, setId), sheet, (source) => cache.get(source));
  },
  /** Whether a map fits a source, or a skin's or a part's sheet for it, with the art as it was last loaded. */
  async fitMap(source: Source, sheet: PartSheet | undefined, map: LinkedMap) {
    const owner = mapOwner(source, sheet);
    const { images, ...fit } = await fitMap(owner, map, async (link) => (await cache.get(link)).images);
    return { ...fit, notice: fit.misfit ? undefined : cutMapNotice(owner, map, images) };
  },

  /** Returns nothing if the art has changed since the caller loaded it. */
  async recolor(link: ArtLink, checksum: string, index: number, colors: ColorChange[]) {
    const art = await cache.get(link);
    const picture = art.checksum === checksum ? await toPicture(recolor(art.images[index], colors)) : undefined;
    return picture && transferPictures(picture, [picture]);
  },
  /** The colours of all that a skin shows, before it changes any. */
  async skinColors(update: ProjectUpdate, setId: string, skinId: string) {
    const project = receive(update);
    const set = getById(project.sets, setId);
    const skin = getById(set.skins, skinId);
    const worn = skin.outfit ? wearingOnly(set, skin.outfit) : set;
    return colorsIn(await spritesAsDrawn(project, worn, skin, checkedLoader({}), bakeCache));
  },
  readPalette,

  /** The ways in which a file could be a part of a set. */
  async proposePart(update: ProjectUpdate, setId: string, link: Omit<PartSheet, 'source'>) {
    const project = receive(update);
    const loadImages = async (source: Source) =>
      (await (source.path === link.path ? cache.refresh(source) : cache.get(source))).images;
    return proposePartFile(project, getById(project.sets, setId), link, loadImages);
  },

  /** Bakes with the sources' art as it was last loaded. */
  async bake(update: ProjectUpdate, faults: Record<string, string>) {
    const project = receive(update);
    const load = withFaults(faults, loaderFor(project));
    const bake = await bakeFromArt(project, load, {
      cache: bakeCache,
      readSound: disk.read,
      onProgress: (done, total) => total > 1 && onProgress(done / total),
    });
    const { sets, notices, artFiles, failures, leftOut } = bake;
    return { sets, notices, artFiles, failures, leftOut };
  },
  /** Like the command line, both exports reread the art. */
  async export(update: ProjectUpdate, options: ExportOptions): Promise<PreparedExport> {
    const reading = { cache: bakeCache, readSound: disk.read, onProgress };
    return { ...(await exportFromArt(receive(update), readAnew, options, reading)), baked: [] };
  },
  exportRuntime: (update: ProjectUpdate, options: Pick<ExportOptions, 'set' | 'skin'>, runtime: RuntimeFiles) =>
    exportRuntime(receive(update), readAnew, options, runtime, { cache: bakeCache, readSound: disk.read }),
  /** `untried` has the `artKey` of each link that is not to be read for this. Only a job reports its progress. */
  async check(update: ProjectUpdate, faults: Record<string, string>, untried: ReadonlySet<string>, isJob: boolean) {
    const project = receive(update);
    // Checking fifty skins takes seconds, and the editor meanwhile asks for the pictures that it shows.
    const [loadImages, giveWay] = [checkedLoader(faults), createYielder(CHECK_SLICE_MS)];
    const isAtHand = (source: Source) => !untried.has(artKey(source));
    const load = (source: Source) => giveWay().then(() => loadImages(source));
    const { open, dismissed } = await findWarnings(project, load, { isAtHand, ...(isJob && { onProgress }) });
    return {
      open: [...(await findErrors(project, load, bakeCache, isAtHand)), ...soundErrors(project, faults), ...open],
      dismissed,
    };
  },
  planAlignment(update: ProjectUpdate, places: Place[], by: AlignBy, faults: Record<string, string>) {
    const project = receive(update);
    return withArt(checkedLoader(faults), (imagesOf) =>
      places.map((place) => planAlignment(project, place, by, imagesOf)),
    );
  },
  findFeet: (update: ProjectUpdate, animationId: string, facing: Facing | undefined) =>
    measureAnimation(update, animationId, (project, animation, imagesOf) =>
      findFeet(project, animation, facing, imagesOf),
    ),
  /** One list of places for each drawn facing. */
  drawnTravel: (update: ProjectUpdate, animationId: string) =>
    measureAnimation(update, animationId, (project, animation, imagesOf) =>
      facingsToDraw(animation).map((facing) => drawnTravel(project, animation, facing, imagesOf)),
    ),
  bakeForPlay(update: ProjectUpdate, request: PlayRequest) {
    const project = receive(update);
    return bakeForPlay(project, request, loaderFor(project), bakeCache);
  },
  packAtlas(update: ProjectUpdate, request: AtlasRequest) {
    const project = receive(update);
    return packAtlas(project, request, loaderFor(project), bakeCache);
  },
};

export type PixelWork = typeof pixelWork;
