-- Names in Latin letters on the game's map, whose fonts may lack other alphabets. A name in another alphabet gives way
-- to the feature's name:en or int_name. Without those, Cyrillic and Greek are spelt out letter by letter.
local map = ...

local CHARACTER = "[\xC2-\xF4][\x80-\xBF]*"

-- Each letter is given as a capital, then small, and then comes its spelling.
local SPELLINGS = {}
for capital, small, latin in ([[
  Ааa Ббb Ввv Ггg Ддd Ееe Ёёyo Жжzh Ззz Ииi Ййy Ккk Ллl Ммm Ннn Ооo Ппp Ррr Ссs Ттt Ууu Ффf Ххkh Ццts Ччch Шшsh Щщshch
  Ъъ Ыыy Ьь Ээe Ююyu Яяya Ііi Їїyi Єєye Ґґg Ўўu Ђђdj Јјj Љљlj Њњnj Ћћc Џџdz Ѓѓgj Ќќkj Ѕѕdz Әәa Ғғg
  Ққq Ңңng Өөo Ұұu Үүu Һһh
  Ααa Ββv Γγg Δδd Εεe Ζζz Ηηi Θθth Ιιi Κκk Λλl Μμm Ννn Ξξx Οοo Ππp Ρρr Σσs Σςs Ττt Υυy Φφf Χχch Ψψps Ωωo
  Άάa Έέe Ήήi Ίίi Όόo Ύύy Ώώo Ϊϊi Ϋϋy Ϊΐi Ϋΰy
]]):gmatch(("(%s)(%s)(%%a*)"):format(CHARACTER, CHARACTER)) do
  SPELLINGS[capital], SPELLINGS[small] = latin:gsub("^%a", string.upper), latin
end
SPELLINGS["№"] = "No. "

---@param text string
---@return boolean
local function is_latin(text)
  return not (text:find "[\xCE-\xE0\xE3-\xED]" or text:find "\xE1[\x80-\xB7]")
end

---The tag that gives a feature's name in Latin letters, unless its own name is in those.
---@param field string
---@return fun(named: pzc.Feature): table?
local function latin_name(field)
  local spelt = pzc.tag("name", function(name)
    return (name:gsub(CHARACTER, SPELLINGS))
  end)
  local english, international = pzc.tag "name:en", pzc.tag "int_name"
  return function(named)
    if named.name and not is_latin(named.name) then
      return { [field] = named["name:en"] and english or named.int_name and international or spelt }
    end
  end
end

map:road "highway name highway!=footway|path|steps|cycleway|platform" (latin_name "name")
map:building "*" (latin_name "name")
map:label "*" (latin_name "text")
