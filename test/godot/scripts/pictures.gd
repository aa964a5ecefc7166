extends Node
## Reports a picture of each shot in shots.json, at twice the size and over grey.

const SIZE := 80


## A release template has no Visible Collision Shapes.
class VisibleArea:
	extends FlipbakeArea2D

	func _shows_shapes() -> bool:
		return true


func _ready() -> void:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(SIZE, SIZE)
	viewport.disable_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.canvas_item_default_texture_filter = (
			Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	)
	add_child(viewport)
	var ground := CanvasLayer.new()
	ground.layer = -1
	viewport.add_child(ground)
	var grey := ColorRect.new()
	grey.color = Color8(128, 128, 128)
	grey.size = viewport.size
	ground.add_child(grey)

	var shots: Array = JSON.parse_string(FileAccess.get_file_as_string("res://shots.json"))
	for index: int in shots.size():
		var shot: Dictionary = shots[index]
		var scene := _images_of(shot) if shot.has("images") else _sprite_of(shot)
		scene.position = viewport.size / 2.0
		viewport.add_child(scene)
		if shot.has("isLit"):
			_light(scene)
		if shot.has("box"):
			await get_tree().physics_frame
		await Report.picture(str(index), viewport)
		scene.free()
	Report.finish()


func _sprite_of(shot: Dictionary) -> Node2D:
	var sprite := FlipbakeSprite2D.new()
	sprite.sprite_set = load("res://%s.flipbin" % shot.set)
	sprite.animation = shot.animation
	sprite.facing = shot.get("facing", "")
	sprite.flip_h = shot.get("flipX", false)
	sprite.flip_v = shot.get("flipY", false)
	var outfit: Dictionary = shot.get("outfit", {})
	for slot: String in outfit:
		sprite.set("parts/" + slot, outfit[slot] if outfit[slot] else "")
	sprite.advance(shot.ms / 1000.0)
	if shot.has("skin"):
		sprite.sprite_set = load("res://%s-%s.flipbin" % [shot.set, shot.skin])
	var factors: Array = shot.get("scale", [1, 1])
	sprite.scale = 2 * Vector2(factors[0], factors[1])
	var tint: Array = shot.get("modulate", [1, 1, 1, 1])
	sprite.modulate = Color(tint[0], tint[1], tint[2], tint[3])
	if shot.has("shader"):
		var material := ShaderMaterial.new()
		material.shader = Shader.new()
		material.shader.code = shot.shader
		sprite.material = material
	if shot.has("isSmooth"):
		sprite.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	if shot.has("box"):
		var area := VisibleArea.new()
		area.box = shot.box
		sprite.add_child(area)
	var scene := Node2D.new()
	scene.add_child(sprite)
	if shot.has("wallY"):
		scene.y_sort_enabled = true
		var wall := Polygon2D.new()
		wall.polygon = [Vector2(-SIZE, -SIZE), Vector2(3 * SIZE, -SIZE), Vector2(-SIZE, 3 * SIZE)]
		wall.position.y = shot.wallY
		scene.add_child(wall)
	return scene


## Godot's own sprites, neither flipped nor turned, to compare the lighting with.
func _images_of(shot: Dictionary) -> Node2D:
	var scene := Node2D.new()
	for image: String in shot.images:
		var texture := CanvasTexture.new()
		texture.diffuse_texture = load("res://%s-colors.png" % image)
		texture.normal_texture = load("res://%s-normals.png" % image)
		var sprite := Sprite2D.new()
		sprite.texture = texture
		scene.add_child(sprite)
	return scene


func _light(scene: Node2D) -> void:
	var night := CanvasModulate.new()
	night.color = Color(0.1, 0.1, 0.1)
	scene.add_child(night)
	var beam := Image.create_empty(4 * SIZE, 4 * SIZE, false, Image.FORMAT_RGBA8)
	beam.fill(Color.WHITE)
	var lamp := PointLight2D.new()
	lamp.texture = ImageTexture.create_from_image(beam)
	lamp.position = Vector2(-35, -25)
	lamp.height = 30
	scene.add_child(lamp)
