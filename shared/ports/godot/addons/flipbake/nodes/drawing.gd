@tool
extends RefCounted
## Works out how to draw a player, once for all sprites that look alike.
##
## A frame is drawn by a list of commands. Each is a call into the engine that lacks only the canvas
## item, and so runs no script.

const _MOST_CACHED := 4096


## The commands, or [code]null[/code], for each frame of the player's animation. All sprites with
## its facing, flips and parts share the list, and fill it in as they go.
static func commands_by_frame(player: FlipbakePlayer, snaps: bool) -> Array:
	var poses := player._head.poses
	var cache := player._head.contents.drawings
	var key := [poses.animation, poses.first_pose, poses.flips, player._outfit.parts, snaps]
	if not cache.has(key):
		if cache.size() >= _MOST_CACHED:
			cache.clear()
		cache[key] = []
		cache[key].resize(poses.animation.timeline.frame_count)
	return cache[key]


static func commands_for(layers: Array[FlipbakeLayer], snaps: bool) -> Array[Callable]:
	var commands: Array[Callable] = []
	for layer: FlipbakeLayer in layers:
		if not (layer.texture and layer.rect.has_area()):
			continue
		var draw := layer.texture.draw_rect_region.bind(_rect_to_fill(layer, snaps), layer.region)
		if layer.angle_degrees == 0.0:
			commands.append(draw)
		else:
			var turn := RenderingServer.canvas_item_add_set_transform
			commands.append_array([turn.bind(_turn_of(layer)), draw, turn.bind(Transform2D())])
	return commands


static func bounds(layers: Array[FlipbakeLayer]) -> Rect2:
	var all := Rect2()
	for layer: FlipbakeLayer in layers:
		if layer.rect.has_area():
			var rect := _turn_of(layer) * layer.rect
			all = all.merge(rect) if all.has_area() else rect
	return all


static func _rect_to_fill(layer: FlipbakeLayer, snaps: bool) -> Rect2:
	var rect := layer.rect
	# A pivot may lie between pixels. Godot's own sprites round their offsets likewise.
	if snaps:
		rect.position = (rect.position + Vector2(0.5, 0.5)).floor()
	# A negative size mirrors in place, normals included.
	rect.size *= Vector2(-1.0 if layer.flip_x else 1.0, -1.0 if layer.flip_y else 1.0)
	return rect


static func _turn_of(layer: FlipbakeLayer) -> Transform2D:
	var turn := Transform2D(deg_to_rad(layer.angle_degrees), layer.origin)
	return turn.translated_local(-layer.origin)
