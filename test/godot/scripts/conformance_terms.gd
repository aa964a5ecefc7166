extends RefCounted
## Translates between the add-on's types and the terms of the conformance files.

const DIRECTIONS := ["forward", "backward"]
const SPRITE_FIELDS := [
	"page", "x", "y", "width", "height",
	"offsetX", "offsetY", "sourceWidth", "sourceHeight", "pivotX", "pivotY",
]


static func options(given: Dictionary) -> Dictionary:
	var renamed := {}
	for name: String in given:
		renamed[name.to_snake_case()] = given[name]
	return renamed


static func property(player: FlipbakePlayer, name: String) -> Variant:
	match name:
		"set":
			return player.sprite_set.name
		"direction":
			return DIRECTIONS[player.direction]
		"facing":
			return null if player.facing.is_empty() else player.facing
		"sprite":
			return player.placement().sprite
		"timeline":
			var in_force := player.timeline.options.duplicate()
			in_force["repeatFor"] = in_force.get("repeat_for")
			in_force.erase("repeat_for")
			return in_force
	if name.to_snake_case() not in player:
		printerr("A player has no ", name)
	return player.get(name.to_snake_case())


static func placement(it: FlipbakeLayer) -> Dictionary:
	var at := it.region.position
	var source := {"page": it.page, "pageX": at.x, "pageY": at.y}
	return _rect(it.rect).merged(source).merged({"flipX": it.flip_x, "flipY": it.flip_y})


static func layer(it: FlipbakeLayer) -> Variant:
	if not it:
		return null
	var turn := {"angle": it.angle_degrees, "originX": it.origin.x, "originY": it.origin.y}
	var part := {"slot": null if it.is_body else it.slot, "sprite": it.sprite}
	return placement(it).merged(turn).merged(part)


static func box(it: FlipbakeBox) -> Variant:
	return _rect(it.rect).merged({"values": it.values}) if it else null


static func point(it: FlipbakePoint) -> Variant:
	return {"x": it.position.x, "y": it.position.y, "angle": it.angle_degrees} if it else null


static func marker(it: FlipbakeMarker) -> Variant:
	if not it:
		return null
	var data := {"payload": it.payload}
	if it.sound:
		data["sound"] = it.sound
	var effect := it.effect
	if effect:
		var place := {"x": effect.position.x, "y": effect.position.y, "angle": effect.angle_degrees}
		data["effect"] = place.merged({"animation": effect.animation, "flipX": effect.flip_x})
	return data


static func contents(it: FlipbakeSpriteSet) -> Dictionary:
	var all := {"name": it.name, "scale": it.scale, "premultiplied": it.premultiplied}
	all["initial"] = it.initial_animation
	all.merge({"animations": [], "slots": [], "pages": [], "sprites": []})
	for animation in it.animations:
		all.animations.append({"name": animation.name, "id": animation.id, "next": animation.next})
	for slot: StringName in it.slots:
		all.slots.append({"name": slot, "parts": it.slots[slot]})
	for page in it.pages:
		var maps := {}
		for name: StringName in page.maps:
			maps[name] = _image(page.maps[name])
		all.pages.append(_image(page).merged({"maps": maps}))
	for row in it._contents.tables.sprite_x.size():
		all.sprites.append(_sprite(it, row))
	return all


static func _image(it: FlipbakePage) -> Dictionary:
	var image := {"file": it.file, "width": it.size.x, "height": it.size.y, "checksum": it.checksum}
	image["bytes"] = Array(it.bytes)
	if it.fingerprint:
		image["fingerprint"] = it.fingerprint
	return image


## A game draws with a layer's region, so the add-on has no class for a sprite.
static func _sprite(it: FlipbakeSpriteSet, row: int) -> Dictionary:
	var sprite := {}
	for name: String in SPRITE_FIELDS:
		sprite[name] = it._contents.tables.get("sprite_" + name.to_snake_case())[row]
	var size := Vector2(it.pages[sprite.page].size)
	sprite.merge({"u0": sprite.x / size.x, "u1": (sprite.x + sprite.width) / size.x})
	return sprite.merged({"v0": sprite.y / size.y, "v1": (sprite.y + sprite.height) / size.y})


static func _rect(it: Rect2) -> Dictionary:
	return {"x": it.position.x, "y": it.position.y, "width": it.size.x, "height": it.size.y}
