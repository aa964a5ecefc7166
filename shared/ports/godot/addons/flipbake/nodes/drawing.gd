@tool
extends RefCounted
## Works out what to draw of a player, once for all sprites that look alike.

const Cel := preload("cel.gd")

const _MOST_CACHED := 4096


## A list of cels, or [code]null[/code], for each frame of the player's animation. All sprites
## with its facing, flips and parts share it, and fill it in as they go.
static func cels_by_frame(player: FlipbakePlayer, snaps: bool) -> Array:
	var poses := player._head.poses
	var cache := player._head.contents.drawings
	var key := [poses.animation, poses.first_pose, poses.flips, player._outfit.parts, snaps]
	if not cache.has(key):
		if cache.size() >= _MOST_CACHED:
			cache.clear()
		cache[key] = []
		cache[key].resize(poses.animation.timeline.frame_count)
	return cache[key]


static func cels_of(layers: Array[FlipbakeLayer], snaps: bool) -> Array[Cel]:
	var cels: Array[Cel] = []
	for layer: FlipbakeLayer in layers:
		if layer.texture and layer.rect.has_area():
			cels.append(Cel.new(layer, snaps))
	return cels


static func bounds(layers: Array[FlipbakeLayer]) -> Rect2:
	var all := Rect2()
	for layer: FlipbakeLayer in layers:
		if layer.rect.has_area():
			var rect := Cel.turn_of(layer) * layer.rect
			all = all.merge(rect) if all.has_area() else rect
	return all
