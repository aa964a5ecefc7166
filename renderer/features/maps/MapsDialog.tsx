import './maps.css';
import { Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { checkedMapName, layerNamedFor, USUAL_MAPS } from '../../../shared/import/map-files.ts';
import { recordMapOrder, removeMap } from '../../../shared/project/edits/maps.ts';
import {
  cellsOf,
  describeMapArt,
  findMapOwner,
  type MapOwner,
  mapNamed,
  mapOwnerKey,
} from '../../../shared/project/maps.ts';
import type { LinkedMap, Sprite } from '../../../shared/project/schema.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { edit, useEditor, withShortPaths } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ButtonMenu } from '../../ui/Menu.tsx';
import { explain } from '../../ui/notices.ts';
import { addMap, chooseMapFiles } from './add-map.ts';
import { checkOf, useMapChecks } from './fitting.ts';
import { ownersOf, useMapsSubject } from './maps-dialog.ts';

export function MapsDialog() {
  const owners = ownersOf(useMapsSubject(), useEditor());
  const close = () => setView({ dialog: undefined });
  return (
    <Dialog title={owners.length === 1 ? `Maps of ${titleOf(owners[0])}` : 'Maps'} className="maps" onClose={close}>
      <p className="muted">
        A map is laid out like its colours, and is baked to the same rectangles on pages of its own.
      </p>
      {owners.map((owner) => (
        <section key={mapOwnerKey(owner.id)} aria-label={titleOf(owner)}>
          {owners.length > 1 && <h3>{titleOf(owner)}</h3>}
          <OwnerRows owner={owner} />
        </section>
      ))}
      <div className="dialog-buttons">
        <Button look="primary" onClick={close}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

const titleOf = ({ art }: MapOwner) => describeMapArt(art);

/** The usual maps always have a row. */
function OwnerRows({ owner }: { owner: MapOwner }) {
  const [typed, setTyped] = useState('');
  const inherited = owner.id.skinId ? (owner.source.maps ?? []) : [];
  const names = new Set([...USUAL_MAPS, ...[...(owner.art.maps ?? []), ...inherited].map(({ name }) => name)]);
  return (
    <>
      {[...names].map((name) => (
        <MapRow key={name} owner={owner} name={name} inherited={mapNamed({ maps: inherited }, name)} />
      ))}
      <div className="map-row">
        <input
          className="input map-text"
          aria-label="The name of another map"
          placeholder="Another name, such as height"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Choosers owner={owner} name={typed} onChosen={() => setTyped('')} />
      </div>
    </>
  );
}

const PICTURE_SIDE = 40;

/** The first cell that lies on the art. Where the ink is in it is known only for a source. */
function pictureCell(owner: MapOwner): Sprite | undefined {
  const cell = cellsOf(owner).find(({ x, y }) => x >= 0 && y >= 0);
  return cell && owner.sheet ? { ...cell, ink: [0, 0, cell.width, cell.height] } : cell;
}

function MapRow({ owner, name, inherited }: { owner: MapOwner; name: string; inherited?: LinkedMap }) {
  const map = mapNamed(owner.art, name);
  const { misfit, notice, isReordered, drawings, images } =
    useMapChecks((checks) => checkOf(owner.id, name, checks)) ?? {};
  const keepOrder = () =>
    edit('keep map’s order', (project) => {
      const kept = mapNamed(findMapOwner(project, owner.id)?.art ?? {}, name);
      if (kept && drawings) recordMapOrder(kept, drawings);
    });
  const pictured = useMemo(() => pictureCell(owner), [owner]);
  const from = map ? describeMapArt(map) : inherited ? `${describeMapArt(inherited)}, as for the set` : 'None';
  return (
    <fieldset className="map-row" aria-label={name}>
      <span className="map-picture">
        {images && <SpritePicture images={images} sprite={pictured} side={PICTURE_SIDE} />}
      </span>
      <span className="map-text">
        <span className="clipped">{name}</span>
        <span className="clipped muted" title={map?.path}>
          {from}
        </span>
      </span>
      {map && (
        <IconButton
          icon={Trash2}
          label={`Remove the ${name} map`}
          onClick={() => edit('remove map', (project) => removeMap(project, owner.id, name))}
        />
      )}
      <Choosers owner={owner} name={name} />
      {(misfit ?? notice) && <p className="problem">{withShortPaths(misfit ?? notice ?? '')}</p>}
      {isReordered && <Button onClick={keepOrder}>Keep this order</Button>}
    </fieldset>
  );
}

/** The ways to choose a map's art, and why the last choice was refused. */
function Choosers({ owner, name, onChosen }: { owner: MapOwner; name: string; onChosen?(): void }) {
  const [refusal, setRefusal] = useState<string>();
  const layers = useArt((state) => artOf(owner.art, state)?.layers) ?? [];
  async function choose(work: (name: string) => Promise<void>) {
    setRefusal(undefined);
    try {
      await work(checkedMapName(name));
      onChosen?.();
    } catch (error) {
      setRefusal(explain(error));
    }
  }
  const likeliest = layerNamedFor(name, layers);
  const layerEntries = () =>
    [...new Set([likeliest ?? [], layers.toReversed()].flat())].map(({ path }) => ({
      id: path,
      label: path,
      run: () => choose((named) => addMap(owner, named, { path: owner.art.path, sequence: [], onlyLayers: [path] })),
    }));
  const disabled = name.trim() === '';
  return (
    <>
      {layers.length > 1 && (
        <ButtonMenu entries={layerEntries}>
          <Button disabled={disabled}>Layer…</Button>
        </ButtonMenu>
      )}
      <Button disabled={disabled} onClick={() => choose((named) => chooseMapFiles(owner, named))}>
        File…
      </Button>
      {refusal && (
        <p className="problem" role="alert">
          {withShortPaths(refusal)}
        </p>
      )}
    </>
  );
}
