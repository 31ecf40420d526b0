"""What a play is: packing cards, shapes, building, listing and reading plays."""
