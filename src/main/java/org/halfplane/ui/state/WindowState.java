package org.halfplane.ui.state;

import org.halfplane.io.prefs.RecentFiles;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.ui.state.files.CrashRecovery;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.FileWrites;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.files.PredictAction;
import org.halfplane.ui.state.files.RecentFileList;
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.ui.state.files.WorkspaceLoader;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.lesson.LessonPlayer;
import org.halfplane.ui.state.lesson.WindowActionTarget;
import org.halfplane.ui.state.pointer.Brush;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;

/**
 * Creates one window's view models and connects them. Only the launcher and the main view use it: every other class gets
 * the few that it needs through its constructor.
 */
public final class WindowState {
    public final Messages messages = new Messages();
    public final DisplayState display = new DisplayState();
    public final WorkspaceEditor editor;
    public final Selection selection;
    public final BackgroundTasks tasks;
    public final TrainingControl training;
    public final RecentFileList recents;
    public final FileWrites writes;
    public final SaveActions saving;
    public final WorkspaceLoader loader;
    public final CrashRecovery recovery;
    public final OpenActions opener;
    public final ExportActions exports;
    public final PredictAction predictAction;
    public final DataActions dataActions;
    public final ViewActions viewActions;
    public final PlotPointer pointer;
    public final BoundaryOverlays overlays;
    public final CompareViewModel comparing;
    public final LessonPlayer lessons;

    /** It starts training the first workspace if that is untrained. */
    public WindowState(Workspace first, JobThreads threads, Dialogs dialogs, UserFolder home) {
        editor = new WorkspaceEditor(first, messages);
        // The selection must be the first to hear of a change, so that no view looks up a row or node that is gone.
        selection = new Selection(editor);
        tasks = new BackgroundTasks(threads, messages);
        training = new TrainingControl(editor, tasks);
        recents = new RecentFileList(tasks, new RecentFiles(home));
        writes = new FileWrites(editor, tasks, messages, dialogs);
        saving = new SaveActions(editor, messages, dialogs, writes, recents);
        loader = new WorkspaceLoader(editor, tasks, messages, saving);
        recovery = new CrashRecovery(editor, tasks, messages, dialogs, loader, home);
        opener = new OpenActions(editor, messages, dialogs, loader, recents);
        exports = new ExportActions(editor, writes, recents);
        predictAction = new PredictAction(editor, tasks, messages, dialogs, writes);
        dataActions = new DataActions(editor, tasks, dialogs, loader);
        viewActions = new ViewActions(editor, tasks);
        pointer = new PlotPointer(editor, selection, training, viewActions, new Brush(editor, tasks, messages));
        overlays = new BoundaryOverlays(editor, tasks);
        comparing = new CompareViewModel(editor, training, tasks, exports);
        lessons = new LessonPlayer(
                editor, tasks, dialogs, loader, new WindowActionTarget(editor, selection, training, display));
    }
}
