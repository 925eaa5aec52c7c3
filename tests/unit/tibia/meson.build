# Subjects in this folder: 'otbm' stands for otbm.c.
tibia_subjects = []
