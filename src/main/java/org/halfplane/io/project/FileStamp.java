package org.halfplane.io.project;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.FileErrors;

/** A file with a checksum of the bytes that Halfplane last read from it or wrote to it. */
public record FileStamp(Path file, long checksum) {
    /** Thrown instead of replacing a file that someone else has changed. */
    public static final class FileChanged extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public FileStamp {
        file = file.toAbsolutePath();
    }

    public static FileStamp of(Path file) {
        return new FileStamp(file, Files.isRegularFile(file) ? checksum(file) : -1);
    }

    private static long checksum(Path file) {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** Progress for a write that throws {@link FileChanged}, just before the rename, if the file has other bytes. */
    public Progress refusingChanges(Progress progress) {
        return new Progress() {
            @Override
            public void check() {
                progress.check();
            }

            @Override
            public void commit() {
                if (Files.exists(file) && !of(file).equals(FileStamp.this)) {
                    throw new FileChanged();
                }
                progress.commit();
            }
        };
    }
}
