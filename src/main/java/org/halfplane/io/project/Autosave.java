package org.halfplane.io.project;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.FileErrors;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.write.OutputFile;

/**
 * A folder that holds one window's unsaved work. The window keeps a lock on it, which the system lifts if the program
 * dies: so a folder that can be locked is one to recover. The tables are only written when they change.
 */
public final class Autosave {
    private static final String FOLDER = "recovery";
    private static final String LOCK = "lock";
    private static final String SETTINGS = "settings-";
    private static final String TABLES = "tables-";

    /** Closing any channel on a file lifts this process's lock on it, so never open a lock file twice. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;
    private List<Table> tables = List.of();
    private int generation;
    private boolean released;

    private Autosave(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    public static Autosave start(UserFolder home) {
        try {
            Path folder =
                    Files.createTempDirectory(home.privateSubfolder(FOLDER).toRealPath(), "work-");
            return claim(folder).orElseThrow(() -> new IOException("its folder cannot be locked"));
        } catch (IOException e) {
            throw FileErrors.cannot("keep a recovery copy in", home.folder().resolve(FOLDER), e);
        }
    }

    /** Takes over the newest work that a crashed program left, if there is any. */
    public static Optional<Autosave> abandoned(UserFolder home) {
        Path all = home.folder().resolve(FOLDER);
        try {
            List<Path> folders = Files.isDirectory(all) ? inside(all.toRealPath()) : new ArrayList<>();
            folders.sort(Comparator.comparingLong(folder -> -folder.toFile().lastModified()));
            for (Path folder : folders) {
                // An empty folder may be one that its program is just about to lock.
                Optional<Autosave> claimed =
                        Files.isDirectory(folder) && inside(folder).size() > 1 ? claim(folder) : Optional.empty();
                if (claimed.isPresent() && claimed.get().findNewest()) {
                    return claimed;
                }
                claimed.ifPresent(Autosave::discard);
            }
            return Optional.empty();
        } catch (IOException e) {
            throw FileErrors.cannot("look for unsaved work in", all, e);
        }
    }

    private static Optional<Autosave> claim(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        Autosave autosave = new Autosave(folder, channel);
        if (channel.tryLock() == null) {
            autosave.release();
            return Optional.empty();
        }
        return Optional.of(autosave);
    }

    private boolean findNewest() throws IOException {
        generation = inside(folder).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.matches(SETTINGS + "\\d{1,9}"))
                .mapToInt(name -> Integer.parseInt(name.substring(SETTINGS.length())))
                .max()
                .orElse(0);
        return generation > 0;
    }

    /** Writes the tables before the settings, so that a crash at any moment leaves a matching pair. */
    public synchronized void write(Project project) {
        if (released) {
            return;
        }
        int next = project.tables().equals(tables) ? generation : generation + 1;
        if (next > generation) {
            write(TABLES + next, archive -> ProjectFile.putTables(project, archive, Progress.NONE));
        }
        write(SETTINGS + next, archive -> ProjectFile.putSettings(project, archive));
        tables = project.tables();
        generation = next;
        deleteAllBut(Set.of(LOCK, TABLES + next, SETTINGS + next));
    }

    private interface Parts {
        void putIn(ProjectArchive.Writer archive) throws IOException;
    }

    private void write(String name, Parts parts) {
        OutputFile.of(folder.resolve(name)).write(out -> {
            try (ProjectArchive.Writer archive = new ProjectArchive.Writer(out)) {
                parts.putIn(archive);
            }
        });
    }

    public synchronized Project read(Progress progress) {
        Project project =
                ProjectFile.read(folder.resolve(SETTINGS + generation), folder.resolve(TABLES + generation), progress);
        tables = project.tables();
        return project;
    }

    /** Deletes the work. Later writes do nothing. */
    public synchronized void discard() {
        if (!released) {
            deleteAllBut(Set.of(LOCK));
            release();
            folder.resolve(LOCK).toFile().delete();
            folder.toFile().delete();
        }
    }

    /** Leaves the work for another start to find, as a crash would. */
    public synchronized void release() {
        released = true;
        try {
            lock.close();
        } catch (IOException e) {
            throw FileErrors.cannot("unlock", folder, e);
        } finally {
            HELD.remove(folder);
        }
    }

    private void deleteAllBut(Set<String> kept) {
        try {
            for (Path file : inside(folder)) {
                if (!kept.contains(file.getFileName().toString())) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannot("tidy", folder, e);
        }
    }

    private static List<Path> inside(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return new ArrayList<>(files.toList());
        }
    }
}
