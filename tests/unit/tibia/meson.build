# Subjects in this folder: 'map' stands for map.c.
tibia_subjects = ['building', 'check', 'map', 'stock', 'ways']
