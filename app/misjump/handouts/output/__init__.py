"""Turns a drawing or a document into a PNG, an SVG or a PDF, whatever it shows."""
