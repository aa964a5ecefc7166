class_name Report
extends RefCounted
## Tells the test what a game saw. The test judges it, since a release template skips assertions.


## Reports anything that JSON can hold. Each name may be used once.
static func value(name: String, data: Variant) -> void:
	print("@report ", JSON.stringify([name, data], "", false, true))


## Reports what a viewport shows at the end of this frame. Call it with [code]await[/code].
static func picture(name: String, viewport: SubViewport) -> void:
	await viewport.get_tree().process_frame
	value(name, Marshalls.raw_to_base64(draw(viewport).save_png_to_buffer()))


## Draws now. No frame is drawn otherwise.
static func draw(viewport: SubViewport) -> Image:
	RenderingServer.force_draw(false)
	return viewport.get_texture().get_image()


## Ends the game. A game that ends in any other way fails its test.
static func finish() -> void:
	print("@finished")
	(Engine.get_main_loop() as SceneTree).quit()
