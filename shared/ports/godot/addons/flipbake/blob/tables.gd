@tool
extends RefCounted
## A blob's columns, each named after its table and itself, with a value for every row.

const FLIP_X := 1
const FLIP_Y := 2

var text: Array[StringName]
## What each string that holds JSON stands for, by its index.
var payloads := {0: null}
var values := {}

var set_name: PackedInt32Array
var set_initial: PackedInt32Array
var set_scale: PackedFloat32Array
var set_premultiplied: PackedInt32Array

var page_file: PackedInt32Array
var page_width: PackedInt32Array
var page_height: PackedInt32Array
var page_checksum: PackedInt64Array
var page_bytes: PackedInt32Array
var page_fingerprint: PackedInt32Array
var page_maps: PackedInt32Array

var sprite_x: PackedInt32Array
var sprite_y: PackedInt32Array
var sprite_width: PackedInt32Array
var sprite_height: PackedInt32Array
var sprite_page: PackedInt32Array
var sprite_offset_x: PackedInt32Array
var sprite_offset_y: PackedInt32Array
var sprite_source_width: PackedInt32Array
var sprite_source_height: PackedInt32Array
var sprite_pivot_x: PackedFloat32Array
var sprite_pivot_y: PackedFloat32Array

var animation_id: PackedInt32Array
var animation_name: PackedInt32Array
var animation_frames: PackedInt32Array
var animation_order: PackedInt32Array
var animation_style: PackedInt32Array
var animation_fill: PackedInt32Array
var animation_repeat: PackedFloat64Array
var animation_repeat_for: PackedFloat64Array
var animation_delay: PackedFloat64Array
var animation_gap: PackedFloat64Array
var animation_chained: PackedInt32Array
var animation_next: PackedInt32Array
var animation_facings: PackedInt32Array

var frame_end: PackedInt64Array
var frame_markers: PackedInt32Array
var frame_windows: PackedInt32Array

var pose_sprite: PackedInt32Array
var pose_offset_x: PackedFloat32Array
var pose_offset_y: PackedFloat32Array
var pose_flips: PackedInt32Array
var pose_boxes: PackedInt32Array
var pose_points: PackedInt32Array
var pose_order: PackedInt32Array
var pose_motion_x: PackedFloat32Array
var pose_motion_y: PackedFloat32Array

var marker_name: PackedInt32Array
var marker_payload: PackedInt32Array
var marker_sound: PackedInt32Array
var marker_effect: PackedInt32Array
var marker_point: PackedInt32Array

var box_name: PackedInt32Array
var box_x: PackedFloat32Array
var box_y: PackedFloat32Array
var box_width: PackedFloat32Array
var box_height: PackedFloat32Array
var box_values: PackedInt32Array

var point_name: PackedInt32Array
var point_x: PackedFloat32Array
var point_y: PackedFloat32Array
var point_angle: PackedFloat32Array

var facing_direction: PackedInt32Array
var facing_first_pose: PackedInt64Array
var facing_flips: PackedInt32Array

var byte_value: PackedByteArray

var map_name: PackedInt32Array
var map_file: PackedInt32Array
var map_checksum: PackedInt64Array
var map_bytes: PackedInt32Array
var map_fingerprint: PackedInt32Array

var slot_name: PackedInt32Array
var slot_parts: PackedInt32Array
var slot_initial: PackedInt64Array

var part_name: PackedInt32Array

var layer_sprite: PackedInt32Array
var layer_offset_x: PackedFloat32Array
var layer_offset_y: PackedFloat32Array
var layer_flips: PackedInt32Array
var layer_angle: PackedFloat32Array

var order_slot: PackedInt32Array

var window_name: PackedInt32Array


## Where the run of [param row] starts, given the column of the runs' ends.
static func run_start(ends: PackedInt32Array, row: int) -> int:
	return ends[row - 1] if row > 0 else 0


## The rows in the run of [param owner] that have [param name].
func find_named(
		runs: PackedInt32Array, owner: int, names: PackedInt32Array, name: StringName
) -> PackedInt32Array:
	var rows := PackedInt32Array()
	for row: int in range(run_start(runs, owner), runs[owner]):
		if text[names[row]] == name:
			rows.append(row)
	return rows


## The different strings in a column, in the order in which they first appear.
func names_in(column: PackedInt32Array) -> PackedStringArray:
	var names := {}
	for index: int in column:
		names[text[index]] = true
	return PackedStringArray(names.keys())
