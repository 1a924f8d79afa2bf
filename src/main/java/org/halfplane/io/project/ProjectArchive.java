package org.halfplane.io.project;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.halfplane.data.Limits;
import org.halfplane.io.json.Json;
import org.halfplane.io.write.OutputFile;
import org.halfplane.text.BadInput;

/** The ZIP file around a project. Each part is checked against its CRC before it is used. */
final class ProjectArchive implements Closeable {
    private static final String PAST_LIMIT = " past the limit of " + (Limits.UNPACKED_BYTES >> 30) + " GB unpacked.";

    private final Path file;
    private final ZipFile zip;

    ProjectArchive(Path file) throws IOException {
        this.file = file;
        try {
            zip = new ZipFile(file.toFile());
        } catch (ZipException | EOFException e) {
            throw new BadInput(file + " is cut short, or is not a Halfplane project file.", e);
        }
        if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > Limits.UNPACKED_BYTES) {
            zip.close();
            throw new BadInput(file + " is" + PAST_LIMIT);
        }
    }

    /** -1 if there is no such part. */
    long size(String part) {
        ZipEntry entry = zip.getEntry(part);
        return entry == null ? -1 : entry.getSize();
    }

    /** It gives no more than the size that the part declares, which is what the limit was checked against. */
    InputStream open(String part) throws IOException {
        ZipEntry entry = zip.getEntry(part);
        if (entry == null) {
            throw new BadInput("it has no " + part);
        }
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get();
        return new BufferedInputStream(bounded, 1 << 16);
    }

    /** Throws unless every part is whole. */
    void verify(Runnable between) throws IOException {
        for (ZipEntry entry : zip.stream().toList()) {
            between.run();
            CRC32 sum = new CRC32();
            boolean whole;
            try (InputStream in = new CheckedInputStream(open(entry.getName()), sum)) {
                whole = in.transferTo(OutputStream.nullOutputStream()) == entry.getSize();
            } catch (ZipException | EOFException e) {
                whole = false;
            }
            if (!whole || sum.getValue() != entry.getCrc()) {
                throw SavedFormat.PROJECT.damaged(file, "a part of it has changed since it was saved");
            }
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Refuses to write what could not be opened again. */
    static void requireRoom(double bytes) {
        if (bytes > Limits.UNPACKED_BYTES) {
            throw new BadInput("The project would be" + PAST_LIMIT + " Save the model alone, or use fewer rows.");
        }
    }

    /** Writes the parts, one after another. */
    static final class Writer implements Closeable {
        /** A fixed time for every part, so that the same work always gives the same bytes. */
        private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

        private final ZipOutputStream zip;
        private long unpacked;

        Writer(OutputStream out) {
            zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
        }

        void put(String part, OutputFile.Content content) throws IOException {
            ZipEntry entry = new ZipEntry(part);
            entry.setTimeLocal(NO_TIME);
            zip.putNextEntry(entry);
            try (OutputStream out = new BufferedOutputStream(CloseShieldOutputStream.wrap(zip), 1 << 16)) {
                content.writeTo(out);
            }
            zip.closeEntry();
            unpacked += entry.getSize();
            requireRoom(unpacked);
        }

        void putJson(String part, Object value) throws IOException {
            put(part, out -> out.write((Json.text(value) + "\n").getBytes(StandardCharsets.UTF_8)));
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }
}
