@tool
extends RefCounted
## Gives pages and their maps their textures.

const StraightTexture := preload("straight_texture.gd")

const _NORMAL_MAP := &"normal"


## The pages, each followed by its maps.
static func images_of(pages: Array[FlipbakePage]) -> Array[FlipbakePage]:
	var images: Array[FlipbakePage] = []
	for page: FlipbakePage in pages:
		images.append(page)
		images.append_array(page.maps.values())
	return images


## [param files] has a texture for each image that is not embedded, by the name of its file.
static func attach(
		pages: Array[FlipbakePage], files: Dictionary, premultiplied: bool
) -> FlipbakeError:
	for image: FlipbakePage in images_of(pages):
		var is_embedded := not image.bytes.is_empty()
		var texture := decode(image.bytes) if is_embedded else files.get(image.file) as Texture2D
		if not texture and is_embedded:
			return _failed(image, "is embedded, but is not a PNG or WebP. Bake it again.")
		if not texture:
			return _failed(image, "is not beside the blob, or is not imported as a texture.")
		if Vector2i(texture.get_size()) != image.size:
			var sizes := [texture.get_width(), texture.get_height(), image.size.x, image.size.y]
			var advice := "Bake it again, and import it with no size limit."
			return _failed(image, "is %d x %d, but was baked at %d x %d. " % sizes + advice)
		image.texture = texture

	for page: FlipbakePage in pages:
		if premultiplied:
			page.texture = StraightTexture.of(page.texture)
		if page.maps.has(_NORMAL_MAP):
			var lit := CanvasTexture.new()
			lit.diffuse_texture = page.texture
			lit.normal_texture = page.maps[_NORMAL_MAP].texture
			page.texture = lit
	return null


static func decode(file: PackedByteArray) -> Texture2D:
	var image := Image.new()
	var is_webp := file.slice(0, 4) == "RIFF".to_ascii_buffer()
	var error := image.load_webp_from_buffer(file) if is_webp else image.load_png_from_buffer(file)
	return ImageTexture.create_from_image(image) if error == OK else null


static func _failed(image: FlipbakePage, cause: String) -> FlipbakeError:
	return FlipbakeError.new(FlipbakeError.LOAD_FAILED, 'The page "%s" %s' % [image.file, cause])
