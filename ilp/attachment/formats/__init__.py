"""The formats that quadruples come in. `ilp.attachment.reading` chooses among them."""
