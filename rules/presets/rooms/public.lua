-- The rooms of schools, clinics, churches, hotels and the services.
local map = ...

map:room "lobby" {
  like = "corridor", name = "lobby", squares = 24, most_squares = 160, access = "through", windows = 100, door = false,
  exit = false,
  furniture = {
    { "reception_desk|desk", on = "telephone", seat = "office_chair" }, { "brown_sofa|bench", count = 1, per = 24 },
    { "counter", per = 24 }, { "pot_plant", per = 14 }, "noticeboard", { "low_bench", place = "rows", per = 16 },
  },
}
map:room "waitingroom" { like = "lobby", name = "waitingroom" }
map:room "post" { like = "lobby", name = "post", open = true, front = "glass", exit = "shop" }
map:room "bank" { like = "post", name = "bank" }
map:room "station_hall" {
  like = "waitingroom", squares = 60, most_squares = 300, open = true, exit = "glazed",
  furniture = {
    { "reception_desk", on = "till", seat = "office_chair", count = 1, per = 200 }, "clock", "wall_map",
    "snack_machine", "drinks_machine", { "locker", per = 40 }, { "bin", per = 50 },
    { "bench", place = "rows", per = 14 },
  },
}

map:room "classroom" {
  squares = 48, floor = "linoleum|birch", wall = "school_paint", curtains = "white_curtains", unlit = "archive",
  furniture = {
    { "blackboard", focus = true }, { "desk", seat = "chair", place = "run" }, "white_bookcase",
    { "school_desk", place = "rows", per = 4 }, { "low_shelves", per = 16 }, "wall_map", "clock",
  },
}

map:room "library" {
  squares = 40, most_squares = 200, access = "through", floor = "green_carpet|parquet", wall = "panelling|cream_paint",
  furniture = {
    { "desk", seat = "chair", on = "table_lamp" }, { "bookcase", count = 2, per = 7 },
    { "oak_table", place = "rows", seats = "chair", per = 16 },
  },
}

map:room "gym" {
  squares = 90, most_squares = 300, open = true, access = "through", floor = "birch", wall = "school_paint",
  furniture = { { "bench", per = 22 }, { "rack", count = 1, per = 120 }, { "weights_bench", per = 90 }, "clock" },
}
map:room "school_gym" { like = "gym", squares = 130, exit = "metal" }
map:room "large_gym" { like = "school_gym", squares = 350 }

map:room "tower_room" {
  name = "storage", squares = 30, most_squares = 900, access = "through", windows = 4, floor = "concrete",
  wall = "concrete", door = "metal",
  furniture = { "rack", { "crate|oil_drum", count = 1, per = 30 }, "steel_shelf" },
}
map:room "silo" { like = "tower_room", name = "farmstorage", windows = 0, furniture = { "crate", { "hay", per = 6 } } }
map:room "tank" { like = "tower_room", windows = 0 }

map:room "daycare" {
  squares = 36, access = "through", floor = "green_carpet|blue_carpet", wall = "yellow_paint|pink_paper",
  curtains = "pink_curtains|blue_curtains",
  furniture = {
    { "low_shelves", count = 1, per = 16 }, "white_wardrobe", { "cot", per = 20 }, { "white_wardrobe", per = 24 },
    "rug", { "coffee_table", place = "middle", seats = "plastic_chair" }, { "picture", per = 16 },
  },
}

map:room "medical" {
  squares = 18, floor = "white_tiles|green_tiles", wall = "white_paint|green_paint", curtains = "white_curtains",
  furniture = {
    "couch", { "desk", seat = "office_chair" }, "drug_cabinet", { "white_counter", on = "sink" },
    { "clinic_drawers", count = 1, per = 12 }, { "scales", from = 16 },
  },
}
map:room "hospitalroom" {
  like = "medical", name = "hospitalroom", squares = 24,
  furniture = {
    { "ward_bed", beside = "clinic_drawers", count = 1, per = 16 }, "basin", "white_counter", "folding_chair",
  },
}
map:room "medicalstorage" { like = "stockroom", name = "medicalstorage", squares = 10, exit = false }

map:room "church" {
  squares = 50, most_squares = 900, open = true, access = "through", floor = "parquet|oak", wall = "church_plaster",
  door = false,
  furniture = {
    { "altar", focus = true, over = "wall_cross" }, { "lectern", place = "run" }, { "organ", from = 150 },
    { "bookcase|chest", count = 1, per = 200 },
    { "picture", per = 60 }, { "pot_plant", per = 120 }, { "pew", place = "rows", per = 6 },
  },
}
map:room "vestry" { like = "study", name = "officechurch", wall = "church_plaster" }

map:room "assembly_hall" {
  like = "church", name = "recreation", most_squares = 400, wall = "panelling|cream_paint",
  furniture = {
    { "lectern", focus = true }, { "piano", chance = 0.6 }, { "low_shelves", count = 1, per = 30 },
    { "picture|noticeboard", per = 30 }, { "low_bench", place = "rows", per = 6 },
  },
}

map:room "motelroom" {
  like = "bedroom", name = "motelroom", squares = 20,
  furniture = {
    "double_bed|bed", { "nightstand", place = "run" }, { "oak_drawers", on = "television" }, "dark_wardrobe",
    "basin", { "brown_armchair", per = 16 }, "picture",
  },
}

map:room "policeoffice" { like = "office", name = "policeoffice" }
map:room "policestorage" { like = "stockroom", name = "policestorage", squares = 12, access = "end", exit = false }
map:room "lockers" {
  name = "changeroom", squares = 14, windows = 1, furniture = { { "locker", count = 2, per = 4 }, "bench" },
}
map:room "policelocker" { like = "lockers", name = "policelocker" }
map:room "prisoncells" {
  squares = 9, access = "end", windows = 0, floor = "concrete", wall = "concrete", door = "metal",
  furniture = { "cot", "toilet", "basin" },
}

map:room "firegarage" { like = "mechanic", name = "firegarage", squares = 60, most_squares = 160, exit = "loading" }
map:room "firestorage" { like = "lockers", name = "firestorage" }
map:room "dormitory" {
  like = "bedroom", squares = 20, furniture = { { "bunk", count = 1, per = 14 }, { "locker", count = 1, per = 7 } },
}
