# Subjects in this folder: 'plan' stands for plan.c.
building_subjects = []
