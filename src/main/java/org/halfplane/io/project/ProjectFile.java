package org.halfplane.io.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.FileErrors;
import org.halfplane.io.json.JsonField;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.jspecify.annotations.Nullable;

/** A project as one ZIP file, which embeds the model's file. docs/formats.md describes it. */
public final class ProjectFile {
    private static final String SETTINGS = "project.json";
    private static final String MODEL = "model.json";
    private static final List<String> FOLDERS = List.of("table", "model-table");

    private ProjectFile() {}

    public static FileStamp write(Project project, OutputFile file) {
        CRC32C checksum = new CRC32C();
        file.write(out -> {
            try (var archive = new ProjectArchive.Writer(new CheckedOutputStream(out, checksum))) {
                putSettings(project, archive);
                putTables(project, archive, file.progress());
            }
        });
        return new FileStamp(file.path(), checksum.getValue());
    }

    static void putSettings(Project project, ProjectArchive.Writer archive) throws IOException {
        Map<String, @Nullable Object> root = SavedFormat.PROJECT.heading();
        root.put("recipe", RecipeJson.of(project.recipe()));
        root.put("view", ViewJson.of(project.view()));
        root.put("by_hand", project.byHand());
        if (project.isPainting()) {
            root.put("painting", true);
        }
        root.put("tables", project.tables().size());
        root.put("trace", TraceJson.of(project.trace()));
        archive.putJson(SETTINGS, root);
        archive.put(MODEL, out -> ModelFile.write(project.model(), out));
    }

    static void putTables(Project project, ProjectArchive.Writer archive, Progress progress) throws IOException {
        for (int t = 0; t < project.tables().size(); t++) {
            StoredTable.write(project.tables().get(t), FOLDERS.get(t), archive, progress);
        }
    }

    public static Project read(Path file, Progress progress) {
        return read(file, file, progress);
    }

    /** An autosave keeps its tables in a file of their own. */
    static Project read(Path file, Path tableFile, Progress progress) {
        SavedFormat kind = SavedFormat.PROJECT;
        try (ProjectArchive archive = new ProjectArchive(file);
                ProjectArchive tableArchive = new ProjectArchive(tableFile)) {
            if (archive.size(SETTINGS) < 0) {
                throw kind.wrongFormat(file);
            }
            archive.verify(progress::check);
            JsonField root = kind.open(archive.open(SETTINGS), file);
            Model model = ModelFile.read(kind.namingFile(file, () -> archive.open(MODEL)), file);
            return kind.namingFile(file, () -> {
                List<Table> tables = new ArrayList<>();
                for (String folder : FOLDERS.subList(0, root.get("tables").whole(1, FOLDERS.size()))) {
                    tables.add(StoredTable.read(tableArchive, folder, progress));
                }
                return new Project(
                        tables,
                        RecipeJson.read(root.get("recipe")),
                        model,
                        TraceJson.read(root.get("trace"), model),
                        ViewJson.read(root.get("view")),
                        root.get("by_hand").flag(),
                        root.get("painting").isPresent() && root.get("painting").flag());
            });
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }
}
