package org.halfplane.io.write;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.FileErrors;
import org.halfplane.text.BadInput;

/**
 * A file that is about to be written: whole or not at all, and never over an input. Every file is written through one.
 *
 * @param inputs the files that it must not replace
 * @param progress checked while the bytes are written, and asked to {@link Progress#commit} just before they take effect
 */
public record OutputFile(Path path, List<Path> inputs, Progress progress) {
    private static final int MOST_LINKS = 40;

    /** Writes the bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** One that cannot be cancelled. */
    public static OutputFile of(Path path, Path... inputs) {
        return new OutputFile(path, List.of(inputs), Progress.NONE);
    }

    public void write(String text) {
        write(out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** If {@code content} throws or the job is cancelled, the old file stays. */
    public void write(Content content) {
        check();
        try {
            String descriptor = descriptorNumber();
            if (descriptor.equals("1") || descriptor.equals("2")) {
                fill(new FileOutputStream(descriptor.equals("1") ? FileDescriptor.out : FileDescriptor.err), content);
            } else if (!descriptor.isEmpty() || (Files.exists(path) && !Files.isRegularFile(path))) {
                // A pipe, a device or a file that the shell has opened is added to, and never replaced.
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    fill(out, content);
                }
            } else {
                try (TemporaryFile temporary =
                        new TemporaryFile(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath())) {
                    fill(temporary.stream(), content);
                    temporary.replaceTarget(progress);
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", path, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannot("write", path, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Throws what {@link #write} would for this path, so that a long job can fail before it starts. */
    public OutputFile check() {
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new BadInput("Cannot write " + path + ": it is a folder. Give the name of a file.");
        } else if (!Files.isDirectory(folder)) {
            throw new BadInput("Cannot write " + path + ": there is no folder " + folder + ".");
        }
        for (Path input : inputs) {
            if (isSame(input, path)) {
                throw new BadInput("Writing " + path + " would replace the input " + input + ". Choose another name.");
            }
        }
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw new BadInput("Cannot write " + path + ": it is read-only. Choose another name.");
        }
        return this;
    }

    /** Whether both exist and are one file, by whatever names. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException e) {
            throw FileErrors.cannot("read", one, e);
        }
    }

    /** "1" for /dev/stdout, and so on for each of the program's open files. Empty for an ordinary path. */
    private String descriptorNumber() throws IOException {
        Path step = path.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS && step.getParent() != null && Files.exists(step); links++) {
            if (step.getParent().toRealPath().toString().matches("/dev/fd|/proc/.+/fd")) {
                return step.getFileName().toString();
            } else if (!Files.isSymbolicLink(step)) {
                break;
            }
            step = step.resolveSibling(Files.readSymbolicLink(step));
        }
        return "";
    }

    /** Leaves the stream open. */
    private void fill(OutputStream stream, Content content) throws IOException {
        OutputStream checked = new ProxyOutputStream(CloseShieldOutputStream.wrap(stream)) {
            @Override
            protected void beforeWrite(int bytes) {
                progress.check();
            }
        };
        try (OutputStream out = new BufferedOutputStream(checked, 1 << 16)) {
            content.writeTo(out);
        }
    }
}
