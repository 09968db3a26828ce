package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ServeTest extends ProductTest {
    @Test
    void answersOnlyReadsOfItsOwnPagesFromItsOwnHost() {
        benares.ok("solve hanoi --disks 2..3 --name <b>");
        benares.ok("solve rings --rings 2");
        benares.ok("schedule add far --cron @yearly -- solve legend --broker amqp://me@127.0.0.1:1");
        try (Served site = new Served(benares, "serve --port")) {
            assertThat(site.get("/"))
                    .contains("All is well", "far", "&lt;b&gt;")
                    .doesNotContain(folder.toString());
            assertThat(site.get("/runs/2.html")).contains("Run 2", "disk 1 from A to C");
            assertThat(site.get("/api/status")).contains("{\"ok\":true,\"problems\":[]");
            assertThat(site.get("/api/runs")).endsWith(benares.ok("runs --json"));
            assertThat(site.get("/index.html?name=%3CB%3E&status=completed"))
                    .contains("runs/2.html")
                    .doesNotContain("runs/3.html");
            assertThat(site.get("/metrics")).contains("benares_scheduler_up 0", "benares_run_measured_moves{run=\"2\"");
            for (String path : List.of("/db.mv.db", "/runs/../db.mv.db", "/runs/9.html", "/index-2.html")) {
                assertThat(site.get(path)).startsWith("HTTP/1.1 404");
            }
            assertThat(site.get("/index.html?status=odd"))
                    .startsWith("HTTP/1.1 400")
                    .contains("paused", "<form");
            assertThat(site.ask("DELETE /runs/1.html", "Host: localhost")).startsWith("HTTP/1.1 405");
            assertThat(site.ask("GET /", "Host: localhost.example")).startsWith("HTTP/1.1 403");

            benares.ok("delete 1");
            benares.ok("solve rings --rings 4");
            benares.ok("solve hanoi --disks 40..43 --for 1ms");
            Child.await("the changes", () -> site.get("/api/runs").endsWith(benares.ok("runs --json")));
        }
    }

    @Test
    void choosesRunsAsTheCommandLineDoesAndEveryLinkOfAFilteredListLeadsSomewhere() {
        benares.ok("solve hanoi --disks 1..4 --pegs 4 --rule cyclic --name ring");
        benares.ok("solve rings --rings 3");
        benares.ok("solve hanoi --disks 2..3 --method blocks,recursive");
        try (Served site = new Served(benares, "serve --port")) {
            Map.of(
                            "name=ring",
                            "ring",
                            "pegs=3",
                            "--pegs 3",
                            "puzzle=rings",
                            "--puzzle rings",
                            "name=3..8&method=blocks",
                            "3..8 --method blocks",
                            "arcs=A-%3EB+BC+CD+DA",
                            "--arcs AB,BC,CD,DA")
                    .forEach((query, options) -> assertThat(site.get("/api/runs?" + query))
                            .as(query)
                            .endsWith(benares.ok("runs --json " + options)));
            assertThat(site.get("/index.html?name=3+pegs"))
                    .contains("No run fits that")
                    .doesNotContain(folder.toString());
            List<String> links = Pattern.compile("<a href=\"([^\"#:]+)")
                    .matcher(site.get("/index.html?name=3..9"))
                    .results()
                    .map(link -> link.group(1).replace("&amp;", "&"))
                    .distinct()
                    .toList();
            assertThat(links).contains("series/3.html", "series/3.txt", "counts.csv?name=3..9");
            assertThat(links)
                    .allSatisfy(link -> assertThat(site.get("/" + link.replace("./", "")))
                            .as(link)
                            .startsWith("HTTP/1.1 200"));
            assertThat(site.get("/series/3.html")).contains("runs/1.html");
        }
    }

    @Test
    void anotherAddressNeedsAToken() {
        assertThat(benares.run("serve --bind 192.0.2.1").expect(2).err()).contains("BENARES_SERVE_TOKEN");
        try (Served site =
                new Served(benares.withVariable("BENARES_SERVE_TOKEN", "ä-long-enough-token"), "scheduler --serve")) {
            assertThat(site.get("/api/status")).startsWith("HTTP/1.1 401");
            assertThat(site.ask("GET /", "Host: localhost", "Authorization: Bearer ä-long-enough-toke"))
                    .startsWith("HTTP/1.1 401");
            assertThat(site.ask("GET /", "Host: lab.example", "Authorization: Bearer ä-long-enough-token"))
                    .startsWith("HTTP/1.1 200");
            assertThat(site.ask(
                            "GET /",
                            "Host: lab.example",
                            "Authorization: Basic "
                                    + Base64.getEncoder().encodeToString("me:ä-long-enough-token".getBytes(UTF_8))))
                    .startsWith("HTTP/1.1 200");
            assertThat(benares.run("serve --port", URI.create(site.url()).getPort())
                            .expect(2)
                            .err())
                    .contains("Cannot listen");
        }
    }

    @Test
    void aRunningSchedulerFiresByHandAndAtAReplacedTime() {
        benares.ok("schedule add job --cron @yearly -- solve hanoi --disks 2");
        try (Served site = new Served(benares, "scheduler --serve")) {
            Child.await("the scheduler", () -> site.get("/metrics").contains("\nbenares_scheduler_up 1"));
            assertThat(benares.ok("schedule run job")).contains("The scheduler fires");
            Child.await("the firing", () -> benares.ok("schedule history job").contains("completed"));
            benares.ok("schedule add job --every 1s --replace -- solve hanoi --disks 3");
            Child.await(
                    "the new command",
                    () -> benares.json("runs").findValuesAsString("size").contains("3"));
        }
    }
}
