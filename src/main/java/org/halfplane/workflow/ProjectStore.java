package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.project.FileStamp;
import org.halfplane.io.project.Project;
import org.halfplane.io.project.ProjectFile;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.problem.Problem;

/** Saves and opens a whole workspace. */
public final class ProjectStore {
    private ProjectStore() {}

    public static FileStamp save(Workspace workspace, Path file, Progress progress) {
        OutputFile out = new OutputFile(file, workspace.source().files(), progress);
        return ProjectFile.write(pack(workspace), out);
    }

    public static Workspace open(Path file, Progress progress) {
        // Stamp first: if the file changes during the read, the next save then asks before replacing it.
        FileStamp stamp = FileStamp.of(file);
        Workspace opened = unpack(ProjectFile.read(file, progress));
        opened.document().markSaved(opened, stamp);
        return opened;
    }

    public static Project pack(Workspace now) {
        Table shown = now.problem().table();
        List<Table> tables = shown == now.table() ? List.of(shown) : List.of(now.table(), shown);
        return new Project(tables, now.recipe(), now.model(), now.trace(), now.view(), now.byHand(), now.isPainting());
    }

    /** The result counts as unsaved, as recovered work must. */
    public static Workspace unpack(Project project) {
        Model model = project.model();
        Table shown = project.tables().get(project.tables().size() - 1);
        Problem problem = Problem.of(shown, model);
        return new Workspace(
                TableSource.of(project.tables().get(0)),
                project.recipe(),
                problem,
                model,
                project.trace(),
                ViewChooser.suiting(project.view(), problem, model),
                project.byHand(),
                project.isPainting(),
                new Document(true));
    }
}
