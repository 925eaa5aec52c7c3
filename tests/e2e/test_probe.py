"""pzc check --probe, against stand-ins for the game's classes. They are invented, and only as like the real ones as
the notes on those allow. They do read the cells' files."""

import re
import shutil
import subprocess
import unittest
import zipfile

from packs import definitions
from places import hamlet
from support import Case

IMPORTS = "import java.io.*; import java.nio.*; import java.nio.file.*; import java.util.*;"
CLASSES = {
    "network.GameServer": "public static boolean server;",
    "ZomboidFileSystem": "public static ZomboidFileSystem instance = new ZomboidFileSystem(); public void setCacheDir(String d) {}",
    "core.random.RandStandard": "public static RandStandard INSTANCE = new RandStandard(); public void init() {}",
    "iso.sprite.IsoSpriteManager": "public static IsoSpriteManager instance = new IsoSpriteManager();",
    "iso.IsoMetaCell": "",
    "iso.IsoWorld": """public static IsoWorld instance = new IsoWorld(); public IsoMetaGrid metaGrid = new IsoMetaGrid();
        public void LoadTileDefinitionsPropertyStrings(zombie.iso.sprite.IsoSpriteManager s, String p, int n) {}
        private void GenerateTilePropertyLookupTables() {}
        public void LoadTileDefinitions(zombie.iso.sprite.IsoSpriteManager s, String p, int n) throws Exception {
            if (System.getenv("HANG") != null) Thread.sleep(600000);
            if (System.getenv("DIE") != null) Runtime.getRuntime().halt(0);
            System.out.print("LOG: no end of line");
        }""",
    "iso.MapFiles": """HashMap<String, LotHeader> infoHeaders = new HashMap<>(); HashMap<String, String> infoFileNames = new HashMap<>();
        public MapFiles(String name, String relative, String folder, int priority) {}
        ByteBuffer read(String name) throws IOException {
            return ByteBuffer.wrap(Files.readAllBytes(Path.of(infoFileNames.get(name)))).order(ByteOrder.LITTLE_ENDIAN);
        }""",
    "iso.LotHeader": """boolean fixed2x; String fileName, absoluteFilePath; MapFiles mapFiles; int width;
        ArrayList<String> tilesUsed = new ArrayList<>(); ByteBuffer pack; public LotHeader(int x, int y) {}""",
    "iso.IsoMetaGrid": """int minX, maxX, minY, maxY; private int width, height; private IsoMetaCell[][] grid;
        private class MetaGridLoaderThread {
            MetaGridLoaderThread(int y) {}
            private void loadCell(MapFiles files, int x, int y) throws IOException {
                LotHeader header = files.infoHeaders.get(x + "_" + y + ".lotheader");
                ByteBuffer bytes = files.read(header.fileName);
                bytes.position(8);
                for (int count = bytes.getInt(); count > 0; count--) { while (bytes.get() != 10) {} header.tilesUsed.add(""); }
                header.width = bytes.getInt();
                header.pack = files.read("world_" + x + "_" + y + ".lotpack");
            }
        }""",
    "iso.Ints": "int[] values; public int[] toArray() { return values; }",
    "iso.IsoLot": """int[] offsetInData = {0, -1}; Ints data = new Ints(); public static void put(IsoLot lot) {}
        public static IsoLot get(MapFiles files, Integer x, Integer y, Integer chunkX, Integer chunkY, Object chunk) {
            ByteBuffer pack = files.infoHeaders.get(x + "_" + y + ".lotheader").pack;
            int at = (int) pack.getLong(12 + 8 * ((chunkX - 32 * x) * 32 + chunkY - 32 * y));
            IsoLot lot = new IsoLot();
            lot.data.values = new int[] {1, pack.getInt(at + 8)};
            return lot;
        }""",
}


@unittest.skipUnless(shutil.which("javac"), "there is no Java compiler")
class Probe(Case):
    @classmethod
    def setUpClass(cls):
        cls.made = workspace = cls.workspace()
        cls.built = workspace.build(hamlet())
        for name, body in CLASSES.items():
            package, _, own = f"zombie.{name}".rpartition(".")
            workspace.write(f"java/{own}.java", f"package {package}; {IMPORTS} public class {own} {{ {body} }}")
        subprocess.run(["javac", "-d", "classes", *workspace.folder.glob("java/*")], cwd=workspace.folder, check=True)

    def setUp(self):
        super().setUp()
        shutil.copytree(self.built.mod, self.folder / "mod")
        shutil.copytree(self.built.map_folder, self.folder / "game/media/maps/Muldraugh, KY")
        header = (self.built.map_folder / "100_100.lotheader").read_bytes().decode("latin-1")
        sheets = {name: [""] * 512 for name in re.findall(r"([A-Za-z]\w+)_\d+\n", header)}
        self.write("game/media/newtiledefinitions.tiles", definitions(**sheets))
        self.pack()

    def pack(self, without=None):
        classes = self.made.folder / "classes"
        with zipfile.ZipFile(self.folder / "game/projectzomboid.jar", "w") as jar:
            for path in classes.rglob("*.class"):
                if path.stem != without:
                    jar.write(path, path.relative_to(classes))

    def probe(self, *options, status, **env):
        return self.pzc("check", "mod", "--game=game", "--probe", *options, status=status, env=env)

    def assert_unable(self, why, *options, **env):
        process = self.probe(*options, status=3, **env)
        self.assertRegex(process.stderr, "the probe could not run: .*" + why)
        self.assertNotRegex(process.stdout, "(?i)fault")

    def test_a_sound_map_passes(self):
        self.assertRegex(self.probe(status=0).stdout, "(?s)classes were given 1 cell\n.*No faults")

    def test_a_chunk_that_the_classes_refuse_is_a_fault(self):
        pack = next(self.folder.glob("mod/**/*.lotpack"))
        pack.write_bytes(pack.read_bytes()[:-2000])
        self.assertRegex(self.probe(status=1).stdout, r"fault: probe: .*100_100.lotheader: chunk 3231,\d+: .*IndexOutOfBounds")

    def test_a_changed_class_is_neither_a_pass_nor_a_fault(self):
        self.pack(without="IsoLot")
        self.assert_unable("ClassNotFoundException: zombie.iso.IsoLot")

    def test_nor_is_a_probe_that_fails_on_the_game_s_own_cell(self):
        self.write("game/media/maps/Muldraugh, KY/100_100.lotheader", "LOTH")
        self.assert_unable("may differ")

    def test_nor_is_missing_java_or_one_that_hangs_or_dies(self):
        self.assert_unable("install a Java", JAVA_HOME="/nowhere")
        self.assert_unable("over 1 seconds", "--probe-seconds=1", HANG="yes")
        self.assert_unable("ended early", DIE="yes")

    def test_it_needs_the_game(self):
        self.assertIn("add --game", self.pzc("check", "mod", "--probe", status=2).stderr)
