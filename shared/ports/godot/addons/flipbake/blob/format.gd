@tool
extends RefCounted
## The tables of a blob, and the values that each column may hold.

## An index is read as signed, which the engine does in bulk. One with its top bit set is too great
## either way.
enum Type { U8, U16, I32, U32, F32, F64 }

## In bytes, for each type.
const SIZES: Array[int] = [1, 2, 4, 4, 4, 8]
const TEXT_TAG := 0

const _U16 := {"type": Type.U16}
const _U32 := {"type": Type.U32}
const _F32 := {"type": Type.F32}
const _TEXT := {"type": Type.I32, "row_of": "text"}
const _FLIPS := {"type": Type.U16, "most": 3}

## A column's tag is 256 × table + column, counting tables from 1 and columns from 0.
const TABLES := {
	"set": {
		"name": _TEXT,
		"initial": {"type": Type.I32, "row_of": "animation"},
		"scale": {"type": Type.F32, "least": 0},
		"premultiplied": {"type": Type.U16, "most": 1},
	},
	"page": {
		"file": _TEXT,
		"width": _U16,
		"height": _U16,
		"checksum": _U32,
		"bytes": {"type": Type.I32, "run_of": "byte"},
		"fingerprint": _TEXT,
		"maps": {"type": Type.I32, "run_of": "map"},
	},
	"sprite": {
		"x": _U16,
		"y": _U16,
		"width": _U16,
		"height": _U16,
		"page": {"type": Type.U16, "row_of": "page"},
		"offset_x": _U16,
		"offset_y": _U16,
		"source_width": _U16,
		"source_height": _U16,
		"pivot_x": _F32,
		"pivot_y": _F32,
	},
	"animation": {
		"id": {"type": Type.I32},
		"name": _TEXT,
		"frames": {"type": Type.I32, "run_of": "frame"},
		"order": {"type": Type.U16, "most": 1},
		"style": {"type": Type.U16, "most": 2},
		"fill": {"type": Type.U16, "most": 3},
		"repeat": {"type": Type.F64, "most": 1 << 53},
		"repeat_for": {"type": Type.F64, "most": 1 << 48},
		"delay": {"type": Type.F64, "most": 1 << 48},
		"gap": {"type": Type.F64, "most": 1 << 48},
		"chained": {"type": Type.U16, "most": 1},
		"next": {"type": Type.I32, "row_of": "animation"},
		"facings": {"type": Type.I32, "run_of": "facing"},
	},
	"frame": {
		"end": _U32,
		"markers": {"type": Type.I32, "run_of": "marker"},
		"windows": {"type": Type.I32, "run_of": "window"},
	},
	"pose": {
		"sprite": {"type": Type.U16, "row_of": "sprite"},
		"offset_x": _F32,
		"offset_y": _F32,
		"flips": _FLIPS,
		"boxes": {"type": Type.I32, "run_of": "box"},
		"points": {"type": Type.I32, "run_of": "point"},
		"order": _U16,
		"motion_x": _F32,
		"motion_y": _F32,
	},
	"marker": {
		"name": _TEXT,
		"payload": _TEXT,
		"sound": _TEXT,
		"effect": _TEXT,
		"point": _TEXT,
	},
	"box": {
		"name": _TEXT,
		"x": _F32,
		"y": _F32,
		"width": {"type": Type.F32, "least": 0},
		"height": {"type": Type.F32, "least": 0},
		"values": _TEXT,
	},
	"point": {
		"name": _TEXT,
		"x": _F32,
		"y": _F32,
		"angle": _F32,
	},
	"facing": {
		"direction": {"type": Type.U16, "most": 7},
		"first_pose": _U32,
		"flips": _FLIPS,
	},
	"byte": {
		"value": {"type": Type.U8},
	},
	"map": {
		"name": _TEXT,
		"file": _TEXT,
		"checksum": _U32,
		"bytes": {"type": Type.I32, "run_of": "byte"},
		"fingerprint": _TEXT,
	},
	"slot": {
		"name": _TEXT,
		"parts": {"type": Type.I32, "run_of": "part"},
		"initial": _U32,
	},
	"part": {
		"name": _TEXT,
	},
	"layer": {
		"sprite": {"type": Type.U16, "row_of": "sprite"},
		"offset_x": _F32,
		"offset_y": _F32,
		"flips": _FLIPS,
		"angle": _F32,
	},
	"order": {
		"slot": _U16,
	},
	"window": {
		"name": _TEXT,
	},
}
