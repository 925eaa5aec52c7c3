import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Loads every header and chunk of some maps with the game's own classes, for core/check/probe.c.
 *
 * <p>Usage: Probe MEDIA SCRATCH MAP... Among what the game prints, it prints lines that start with "pzc-probe" and go
 * on with "fault", "unable" or "done".
 *
 * <p>It first loads one of the game's own cells. If that fails, the probe is wrong and not the map.
 */
public final class Probe {
    private static final int CHUNKS_ACROSS = 32;
    private static final Pattern HEADER = Pattern.compile("(\\d+)_(\\d+)\\.lotheader");

    /** The game's classes did not take a cell. */
    private static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String why) {
            super(why);
        }
    }

    private record Cell(File folder, int x, int y) {
        File header() {
            return new File(folder, x + "_" + y + ".lotheader");
        }

        File squares() {
            return new File(folder, "world_" + x + "_" + y + ".lotpack");
        }
    }

    private Probe() {}

    public static void main(String[] arguments) {
        try {
            goHeadless(arguments[1]);
            loadTiles(new File(arguments[0], "newtiledefinitions.tiles").getPath());
            List<Cell> own = cellsIn(new File(arguments[0], "maps/Muldraugh, KY"));
            if (own.isEmpty()) {
                throw new Refused("the game has no cells of its own to try the probe on");
            }
            load(own.get(own.size() / 2));
            probe(Arrays.copyOfRange(arguments, 2, arguments.length));
        } catch (ReflectiveOperationException | Refused | RuntimeException | Error problem) {
            say("unable " + problem);
        }
        System.exit(0); // the game may have started threads
    }

    private static void say(String line) {
        System.out.println("\npzc-probe " + line.replaceAll("\\s+", " "));
    }

    private static void probe(String[] maps) throws ReflectiveOperationException {
        int count = 0;
        for (String map : maps) {
            for (Cell cell : cellsIn(new File(map))) {
                try {
                    load(cell);
                } catch (Refused problem) {
                    say("fault " + cell.header() + ": " + problem.getMessage());
                }
                count++;
            }
        }
        say("done " + count);
    }

    private static List<Cell> cellsIn(File folder) {
        String[] names = folder.isDirectory() ? folder.list() : new String[0];
        Arrays.sort(names);
        List<Cell> cells = new ArrayList<>();
        for (String name : names) {
            Matcher match = HEADER.matcher(name);
            if (match.matches()) {
                cells.add(new Cell(folder, Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))));
            }
        }
        return cells;
    }

    // ---- The game ----

    private static void goHeadless(String scratch) throws ReflectiveOperationException, Refused {
        set(type("network.GameServer"), "server", true);
        call(get(type("ZomboidFileSystem"), "instance"), "setCacheDir", scratch);
        call(get(type("core.random.RandStandard"), "INSTANCE"), "init");
    }

    private static Object world() throws ReflectiveOperationException {
        return get(type("iso.IsoWorld"), "instance");
    }

    private static void loadTiles(String path) throws ReflectiveOperationException, Refused {
        Object sprites = get(type("iso.sprite.IsoSpriteManager"), "instance");
        call(world(), "LoadTileDefinitionsPropertyStrings", sprites, path, 0);
        call(world(), "GenerateTilePropertyLookupTables");
        call(world(), "LoadTileDefinitions", sprites, path, 0);
    }

    private static Object gridOf(Cell cell) throws ReflectiveOperationException {
        Object grid = get(world(), "metaGrid");
        for (String side : List.of("min", "max")) {
            set(grid, side + "X", cell.x());
            set(grid, side + "Y", cell.y());
        }
        set(grid, "width", 1);
        set(grid, "height", 1);
        set(grid, "grid", Array.newInstance(type("iso.IsoMetaCell"), 1, 1));
        return grid;
    }

    private static void load(Cell cell) throws ReflectiveOperationException, Refused {
        Object files = make("iso.MapFiles", cell.folder().getName(), "", cell.folder().getAbsolutePath(), 0);
        Object header = make("iso.LotHeader", cell.x(), cell.y());
        set(header, "fixed2x", true);
        set(header, "fileName", cell.header().getName());
        set(header, "absoluteFilePath", cell.header().getAbsolutePath());
        set(header, "mapFiles", files);
        mapIn(files, "infoHeaders").put(cell.header().getName(), header);
        for (File file : List.of(cell.header(), cell.squares())) {
            mapIn(files, "infoFileNames").put(file.getName(), file.getAbsolutePath());
        }
        Object loader = make("iso.IsoMetaGrid$MetaGridLoaderThread", gridOf(cell), cell.y());
        call(loader, "loadCell", files, cell.x(), cell.y());
        // The game logs some failures and goes on.
        if ((int) get(header, "width") <= 0) {
            throw new Refused("the game did not read it");
        }
        int tiles = (int) call(get(header, "tilesUsed"), "size");
        for (int chunk = 0; chunk < CHUNKS_ACROSS * CHUNKS_ACROSS; chunk++) {
            int x = cell.x() * CHUNKS_ACROSS + chunk / CHUNKS_ACROSS;
            int y = cell.y() * CHUNKS_ACROSS + chunk % CHUNKS_ACROSS;
            try {
                Object lot = call(type("iso.IsoLot"), "get", files, cell.x(), cell.y(), x, y, null);
                checkChunk(lot, tiles);
                call(type("iso.IsoLot"), "put", lot);
            } catch (Refused problem) {
                throw new Refused("chunk " + x + "," + y + ": " + problem.getMessage());
            }
        }
    }

    private static void checkChunk(Object lot, int tiles) throws ReflectiveOperationException, Refused {
        if (lot == null) {
            throw new Refused("the game did not read it");
        }
        int[] data = (int[]) call(get(lot, "data"), "toArray");
        for (int offset : (int[]) get(lot, "offsetInData")) {
            for (int i = 1; offset >= 0 && i <= data[offset]; i++) {
                if (data[offset + i] < 0 || data[offset + i] >= tiles) {
                    throw new Refused("a square has tile " + data[offset + i] + ", and the header lists " + tiles);
                }
            }
        }
    }

    // ---- Reflection. An owner is an object, or a class for what is static. ----

    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName("zombie." + name);
    }

    private static Class<?> classOf(Object owner) {
        return owner instanceof Class<?> type ? type : owner.getClass();
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = classOf(owner).getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Object get(Object owner, String name) throws ReflectiveOperationException {
        return field(owner, name).get(owner);
    }

    private static void set(Object owner, String name, Object value) throws ReflectiveOperationException {
        field(owner, name).set(owner, value);
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> mapIn(Object owner, String name) throws ReflectiveOperationException {
        return (Map<String, Object>) get(owner, name);
    }

    private static boolean takes(Executable code, Object[] values) {
        Class<?>[] types = code.getParameterTypes();
        boolean fits = types.length == values.length;
        for (int i = 0; fits && i < types.length; i++) {
            fits = types[i] == int.class ? values[i] instanceof Integer
                    : values[i] == null ? !types[i].isPrimitive() : types[i].isInstance(values[i]);
        }
        return fits && code.trySetAccessible();
    }

    private static Object make(String name, Object... values) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type(name).getDeclaredConstructors()) {
            if (takes(constructor, values)) {
                return constructor.newInstance(values);
            }
        }
        throw new NoSuchMethodException("new " + name);
    }

    /** An Error, such as a missing class or a lack of memory, says nothing of the map. */
    private static Object call(Object owner, String name, Object... values)
            throws ReflectiveOperationException, Refused {
        for (Method method : classOf(owner).getDeclaredMethods()) {
            if (method.getName().equals(name) && takes(method, values)) {
                try {
                    return method.invoke(owner, values);
                } catch (InvocationTargetException thrown) {
                    if (thrown.getCause() instanceof Error error) {
                        throw error;
                    }
                    throw new Refused(thrown.getCause().toString());
                }
            }
        }
        throw new NoSuchMethodException(classOf(owner).getName() + "." + name);
    }
}
