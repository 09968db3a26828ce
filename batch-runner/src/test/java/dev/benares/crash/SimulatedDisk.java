package dev.benares.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A disk that keeps no more than POSIX promises. A file's content is safe once the file is synced, and a name once its
 * folder is. At a cut, each of the other changes is kept, dropped or torn by sectors, whatever their order.
 */
final class SimulatedDisk {
    private static final int SECTOR = 512;

    private final Node root;
    private final Map<Path, Node> names = new HashMap<>();
    private final List<Naming> unsyncedNames = new ArrayList<>();

    /** A file or a folder, as it is on the platter. */
    private static final class Node {
        private final boolean folder;
        private final Map<String, Node> entries = new TreeMap<>();
        private final List<Call> unsynced = new ArrayList<>();
        private byte[] content = {};

        Node(boolean folder) {
            this.folder = folder;
        }
    }

    private record Name(Node folder, String name) {}

    /** A node loses one name, gains one, or both at once. */
    private record Naming(
            Node node, @Nullable Name lost, @Nullable Name gained) {
        void apply(Function<Node, Map<String, Node>> entries) {
            if (lost != null) {
                entries.apply(lost.folder()).remove(lost.name(), node);
            }
            if (gained != null) {
                entries.apply(gained.folder()).put(gained.name(), node);
            }
        }

        Node folder() {
            return (gained == null ? lost : gained).folder();
        }
    }

    /** All that the folder holds now is on the platter. */
    SimulatedDisk(Path folder) throws IOException {
        root = load(folder.toRealPath());
    }

    private Node load(Path path) throws IOException {
        Node node = new Node(Files.isDirectory(path));
        names.put(path, node);
        if (node.folder) {
            for (String name : path.toFile().list()) {
                node.entries.put(name, load(path.resolve(name)));
            }
        } else {
            node.content = Files.readAllBytes(path);
        }
        return node;
    }

    void apply(Call call) {
        if (call instanceof Call.Create create && !names.containsKey(create.path())) {
            names.put(create.path(), new Node(create.folder()));
            unsyncedNames.add(new Naming(names.get(create.path()), null, name(create.path())));
        } else if (call instanceof Call.Write write) {
            names.get(write.path()).unsynced.add(call);
        } else if (call instanceof Call.Truncate truncate) {
            names.get(truncate.path()).unsynced.add(call);
        } else if (call instanceof Call.Copy copy) {
            int from = (int) copy.position();
            apply(new Call.Write(
                    copy.to(), from, Arrays.copyOfRange(cached(names.get(copy.from())), from, from + copy.length())));
        } else if (call instanceof Call.Rename rename) {
            names.put(rename.to(), names.remove(rename.from()));
            unsyncedNames.add(new Naming(names.get(rename.to()), name(rename.from()), name(rename.to())));
        } else if (call instanceof Call.Remove remove) {
            unsyncedNames.add(new Naming(names.remove(remove.path()), name(remove.path()), null));
        } else if (call instanceof Call.Sync sync) {
            sync(names.get(sync.path()));
        }
    }

    private Name name(Path path) {
        return new Name(names.get(path.getParent()), path.getFileName().toString());
    }

    private void sync(Node node) {
        node.content = cached(node);
        node.unsynced.clear();
        unsyncedNames.stream()
                .filter(naming -> naming.folder() == node)
                .forEach(naming -> naming.apply(folder -> folder.entries));
        unsyncedNames.removeIf(naming -> naming.folder() == node);
    }

    /** What a running process reads. */
    byte[] cached(Path path) {
        return cached(names.get(path));
    }

    private static byte[] cached(Node file) {
        return content(file, () -> () -> true);
    }

    /** Writes into a new folder what a cut at this moment might leave. */
    void cut(Random random, Path target) throws IOException {
        Map<Node, Map<String, Node>> folders = new HashMap<>();
        Function<Node, Map<String, Node>> entries =
                folder -> folders.computeIfAbsent(folder, unused -> new TreeMap<>(folder.entries));
        unsyncedNames.stream().filter(naming -> random.nextBoolean()).forEach(naming -> naming.apply(entries));
        save(root, target, entries, () -> switch (random.nextInt(4)) {
            case 0 -> () -> false;
            case 1 -> () -> true;
            case 2 -> random::nextBoolean;
            default -> () -> random.nextInt(16) > 0;
        });
    }

    private static void save(
            Node node, Path path, Function<Node, Map<String, Node>> entries, Supplier<BooleanSupplier> fates)
            throws IOException {
        if (node.folder) {
            Files.createDirectory(path);
            for (Map.Entry<String, Node> entry : entries.apply(node).entrySet()) {
                save(entry.getValue(), path.resolve(entry.getKey()), entries, fates);
            }
        } else {
            Files.write(path, content(node, fates));
        }
    }

    /** Each change is given a fate, which says of each of its sectors whether that is kept. */
    private static byte[] content(Node file, Supplier<BooleanSupplier> fates) {
        byte[] content = file.content.clone();
        int length = content.length;
        for (Call change : file.unsynced) {
            BooleanSupplier kept = fates.get();
            if (change instanceof Call.Write write) {
                int end = (int) write.position() + write.bytes().length;
                content = end > content.length ? Arrays.copyOf(content, Math.max(end, 2 * content.length)) : content;
                for (int at = (int) write.position(), next; at < end; at = next) {
                    next = Math.min(end, (at / SECTOR + 1) * SECTOR);
                    if (kept.getAsBoolean()) {
                        System.arraycopy(write.bytes(), at - (int) write.position(), content, at, next - at);
                        length = Math.max(length, next);
                    }
                }
                // A file's length can reach the disk without its content.
                length = kept.getAsBoolean() ? Math.max(length, end) : length;
            } else if (change instanceof Call.Truncate truncate && kept.getAsBoolean()) {
                length = (int) truncate.length();
                content = Arrays.copyOf(content, length);
            }
        }
        return Arrays.copyOf(content, length);
    }
}
