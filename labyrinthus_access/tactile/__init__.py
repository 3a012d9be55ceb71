"""Printed and tactile sets: one sheet model, and a writer for each format."""
