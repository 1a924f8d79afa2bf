package org.halfplane.io.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.halfplane.text.BadInput;

/** The one way to write a file: whole or not at all, and never over an input. */
public final class SafeFile {
    /** Writes the bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        static Content text(String text) {
            return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private SafeFile() {}

    /** Fills a temporary file that then replaces the target. If {@code content} throws, the old file stays. */
    public static void write(Path target, List<Path> inputs, Content content) {
        check(target, inputs);
        try {
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                // A pipe or a device has no old content to keep, and must not be replaced.
                fill(target, content);
            } else {
                replace(Files.exists(target) ? target.toRealPath() : target.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw failure("write", target, e);
        } catch (UncheckedIOException e) {
            throw failure("write", target, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Throws what {@link #write} would for this target, so that a long job can fail before it starts. */
    public static void check(Path target, List<Path> inputs) {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new BadInput("Cannot write " + target + ": it is a folder. Give the name of a file.");
        } else if (!Files.isDirectory(folder)) {
            throw new BadInput("Cannot write " + target + ": there is no folder " + folder + ".");
        } else if (!Files.exists(target)) {
            return;
        }
        for (Path input : inputs) {
            if (isSame(input, target)) {
                throw new BadInput(
                        "Writing " + target + " would replace the input " + input + ". Choose another name.");
            }
        }
        if (!Files.isWritable(target)) {
            throw new BadInput("Cannot write " + target + ": it is read-only. Choose another name.");
        }
    }

    /** Whether both exist and are one file, by whatever names. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException e) {
            throw failure("read", one, e);
        }
    }

    /** "Cannot read a.json: there is no such file." */
    public static BadInput failure(String verb, Path file, IOException cause) {
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (Files.isDirectory(file)) {
            reason = "it is a folder";
        }
        return new BadInput("Cannot " + verb + " " + file + (reason == null ? "." : ": " + reason + "."), cause);
    }

    private static void replace(Path target, Content content) throws IOException {
        // Not createTempFile, whose files only their owner may read.
        String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = Files.createFile(target.resolveSibling(".halfplane-" + name + ".tmp"));
        temporary.toFile().deleteOnExit();
        try {
            PosixFileAttributeView access = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
            if (access != null && Files.exists(target)) {
                access.setPermissions(Files.getPosixFilePermissions(target));
            }
            fill(temporary, content);
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void fill(Path file, Content content) throws IOException {
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE), 1 << 16)) {
            content.writeTo(out);
        }
    }
}
