extends Node
## A test's main script extends this to play a game by its keys, one physics frame at a time.


func wait(frames):
	for _frame in frames:
		await get_tree().physics_frame


func hold(key, frames):
	_send(key, true)
	await wait(frames)
	_send(key, false)
	await wait(2)


func _send(key, is_pressed):
	var event = InputEventKey.new()
	event.keycode = key
	event.pressed = is_pressed
	Input.parse_input_event(event)
