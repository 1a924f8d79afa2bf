package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.FileExtension;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Model;
import org.halfplane.workflow.advice.DefaultRecipe;

/** Opens a table, a model or a project. */
public final class FileOpener {
    private FileOpener() {}

    /** A table comes back untrained. A model is shown on the current table if that has its inputs. */
    public static Workspace open(Path file, Workspace current, Progress progress) {
        return open(file, ReadOptions.AUTO, current, progress);
    }

    public static boolean isTable(Path file) {
        return !FileExtension.JSON.matches(file) && !FileExtension.HALFPLANE.matches(file);
    }

    /** The options apply only if the file is a table. */
    public static Workspace open(Path file, ReadOptions options, Workspace current, Progress progress) {
        if (FileExtension.JSON.matches(file)) {
            return model(ModelFile.read(file), file, current);
        } else if (FileExtension.HALFPLANE.matches(file)) {
            return ProjectStore.open(file, progress);
        }
        return table(TableSource.read(file, options, progress), current);
    }

    /** The table gets default settings, unless a model is open without a table and this table has its inputs. */
    public static Workspace table(TableSource source, Workspace current) {
        Workspace opened = current.table().rows() == 0 && !current.isPainting() && fits(current.model(), source.table())
                ? Workspace.of(source, current.model())
                : Workspace.untrained(source, DefaultRecipe.recipe(source.table()));
        return opened.asNewDocument(true);
    }

    private static Workspace model(Model model, Path file, Workspace current) {
        if (fits(model, current.table())) {
            return Workspace.of(current.source(), model).inDocument(current.document(), current.isPainting());
        }
        List<Column> columns = new ArrayList<>();
        for (ExpectedColumn column : model.encoding().columns()) {
            boolean numeric = column instanceof ExpectedColumn.Numbers;
            columns.add(numeric ? NumberColumn.of(column.name()) : LabelColumn.of(column.name(), List.of()));
        }
        model.target().columns().forEach(name -> columns.add(NumberColumn.of(name)));
        Table empty = Table.of(file.getFileName().toString(), columns.toArray(Column[]::new));
        return Workspace.of(TableSource.of(empty), model).asNewDocument(true);
    }

    private static boolean fits(Model model, Table table) {
        int[] found = new ColumnLookup(table.names()).indexesOf(model.encoding().columnNames());
        return Arrays.stream(found).allMatch(index -> index >= 0);
    }
}
