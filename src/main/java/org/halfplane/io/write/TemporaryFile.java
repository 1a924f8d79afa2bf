package org.halfplane.io.write;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.halfplane.concurrent.Progress;

/**
 * A hidden file beside a target, which takes the target's place once it is complete. It is locked while it is written.
 * The system lifts the lock if the program is killed, so the next write in that folder can tell that it was abandoned.
 */
final class TemporaryFile implements Closeable {
    private static final String OWN_PREFIX =
            ".halfplane-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    private static final AtomicLong COUNT = new AtomicLong();
    private static final long MINUTE_MILLIS = 60_000;

    private final Path target;
    private final Path path;
    private final FileChannel channel;

    TemporaryFile(Path target) throws IOException {
        this.target = target;
        // Not Files.createTempFile, whose files only their owner may read.
        path = target.resolveSibling(OWN_PREFIX + "-" + COUNT.incrementAndGet() + ".tmp");
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        path.toFile().deleteOnExit();
        tryLock(channel);
    }

    OutputStream stream() throws IOException {
        deleteAbandoned();
        PosixFileAttributeView access = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (access != null && Files.exists(target)) {
            access.setPermissions(Files.getPosixFilePermissions(target));
        }
        return Channels.newOutputStream(channel);
    }

    void replaceTarget(Progress progress) throws IOException {
        channel.force(true);
        progress.commit();
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
    }

    private void deleteAbandoned() {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(path.getParent(), ".halfplane-*.tmp")) {
            others.forEach(TemporaryFile::deleteIfAbandoned);
        } catch (IOException unlisted) {
            // A folder may take files without letting them be listed. Tidying is not worth failing for.
        }
    }

    private static void deleteIfAbandoned(Path other) {
        File file = other.toFile();
        // A new, empty file may not be locked yet. Opening one of this program's own would lift its lock.
        boolean justMade = file.length() == 0 && System.currentTimeMillis() - file.lastModified() < MINUTE_MILLIS;
        if (justMade || file.getName().startsWith(OWN_PREFIX) || !file.isFile()) {
            return;
        }
        try (FileChannel channel = FileChannel.open(other, StandardOpenOption.WRITE)) {
            if (tryLock(channel)) {
                Files.delete(other);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It belongs to another user, or is being deleted already.
        }
    }

    /** False if it is locked already, or on a drive that has no locks. */
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocks) {
            return false;
        }
    }
}
