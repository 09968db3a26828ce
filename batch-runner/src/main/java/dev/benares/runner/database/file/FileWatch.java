package dev.benares.runner.database.file;

import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.database.h2.H2;
import org.jspecify.annotations.Nullable;

/** Notices when a database's file or lock file is removed, replaced or overwritten. Belongs to whoever has the turn. */
final class FileWatch {
    private final DatabaseFile file;
    private final LockFile locks;
    private @Nullable String identity;
    private String content = "";
    private volatile @Nullable String loss;

    FileWatch(DatabaseFile file, LockFile locks) {
        this.file = file;
        this.locks = locks;
    }

    /** Notes the file as this process leaves it. */
    void remember() {
        identity = Disk.identityOf(file.path());
        content = content();
    }

    /** Notes this process's own writes. */
    void rememberContent() {
        content = content();
    }

    private String content() {
        return file.size() + " " + file.path().toFile().lastModified();
    }

    /** While the file is {@code open} here nobody else may change it. Otherwise only Benares may, which marks it. */
    boolean isLost(boolean open) {
        if (loss == null && identity != null) {
            String now = Disk.identityOf(file.path());
            boolean marked = !open
                    && FileMark.of(file.path())
                            .filter(mark -> mark.identity().equals(now))
                            .isPresent();
            if (!now.equals(identity) && !marked) {
                loss = lostFile(now.isEmpty() ? "removed or moved" : "replaced");
            } else if (H2.wasOverwritten(file.path()) || (open && !content.equals(content()))) {
                loss = lostFile("overwritten");
            } else if (!locks.isInPlace()) {
                loss = file.lockFile()
                        + " was removed or replaced while Benares was using it, so other processes can no longer"
                        + " see this one. All that was checkpointed is kept. Start it again, and leave that file alone.";
            }
        }
        return loss != null;
    }

    private String lostFile(String how) {
        return file + " was " + how + " while Benares was using it, so this process stops. " + file.wayBack();
    }

    /** Throws once a loss has been noticed. Any thread may call it. */
    void throwIfLost() {
        String message = loss;
        if (message != null) {
            throw new DatabaseLostException(message);
        }
    }
}
