package org.halfplane.io.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.halfplane.data.TableFingerprint;
import org.halfplane.io.FileErrors;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonChecksum;
import org.halfplane.io.json.JsonField;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Encoding;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/** A model as JSON, with no data rows and no paths. docs/formats.md describes it. */
public final class ModelFile {
    private ModelFile() {}

    public static void write(Model model, OutputFile file) {
        file.write(out -> write(model, out));
    }

    static void write(Model model, OutputStream out) throws IOException {
        Map<String, @Nullable Object> root = SavedFormat.MODEL.heading();
        root.put("inputs", ColumnsJson.of(model.encoding()));
        root.put("target", ColumnsJson.of(model.target()));
        root.put("cut", model.cut());
        root.put("network", NetworkJson.of(model.network()));
        root.put("recipe", RecipeJson.of(model.recipe()));
        TableFingerprint fingerprint = model.origin().fingerprint();
        root.put("table_fingerprint", HexFormat.of().toHexDigits(fingerprint.inOrder()));
        root.put("rows_fingerprint", HexFormat.of().toHexDigits(fingerprint.anyOrder()));
        root.put(JsonChecksum.NAME, "");
        root.put("edited", model.origin().edited());
        root.put(JsonChecksum.NAME, JsonChecksum.of(root));
        out.write((Json.text(root) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    public static Model read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** {@code file} is for messages. */
    static Model read(InputStream in, Path file) throws IOException {
        JsonField root = SavedFormat.MODEL.open(in, file);
        JsonField checksum = root.get(JsonChecksum.NAME);
        Model model = SavedFormat.MODEL.namingFile(file, () -> model(root, !checksum.isPresent()));
        if (checksum.isPresent() && !JsonChecksum.of(root.members()).equals(checksum.value())) {
            throw new BadInput("The model " + file + " was edited or damaged after it was saved. If you meant the"
                    + " change, delete its \"checksum\" line and it will open as a model edited by hand.");
        }
        return model;
    }

    private static Model model(JsonField root, boolean unsealed) {
        Encoding encoding = ColumnsJson.encoding(root.get("inputs"));
        Target target = ColumnsJson.target(root.get("target"));
        JsonField cut = root.get("cut");
        if (cut.number() < 0 || cut.number() > 1) {
            throw cut.mustBe("from 0 to 1");
        }
        JsonField rows = root.get("rows_fingerprint");
        TableFingerprint fingerprint = new TableFingerprint(
                hash(root.get("table_fingerprint")), rows.isPresent() ? hash(rows) : TableFingerprint.UNKNOWN);
        return new Model(
                RecipeJson.read(root.get("recipe")),
                encoding,
                target,
                NetworkJson.read(root.get("network"), encoding.width(), target),
                cut.number(),
                new Model.Origin(fingerprint, root.get("edited").flag() || unsealed));
    }

    private static long hash(JsonField field) {
        if (!field.text().matches("\\p{XDigit}{16}")) {
            throw field.mustBe("16 hexadecimal digits");
        }
        return HexFormat.fromHexDigitsToLong(field.text());
    }
}
