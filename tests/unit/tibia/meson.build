# Subjects in this folder: 'map' stands for map.c.
tibia_subjects = ['check', 'map', 'stock', 'ways']
