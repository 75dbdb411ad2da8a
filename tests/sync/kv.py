"""kv.py SERVER: starts examples/kv on a free loopback port, and drives it as clients do."""

import socket
import subprocess
import sys
import time
import unittest

HOST = "127.0.0.1"
PATIENCE = 120  # seconds; only so that a hang ends
SERVER = sys.argv.pop(1)


def request(*words):
    return b"*%d\r\n" % len(words) + b"".join(b"$%d\r\n%s\r\n" % (len(w), w) for w in words)


class Server(unittest.TestCase):
    def setUp(self):
        server = subprocess.Popen([SERVER, "0"], stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        self.addCleanup(lambda: self.assertIsNone(server.poll(), "the server has ended"))
        self.port = server.stdout.readline().removeprefix(f"listening on {HOST}:").strip()
        self.assertTrue(self.port.isdigit())

    def tool(self, name, *args, stdin=b""):
        command = [name, "-h", HOST, "-p", self.port, *args]
        done = subprocess.run(command, input=stdin, capture_output=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode().strip()

    def cli(self, *args, stdin=b""):
        return self.tool("redis-cli", *args, stdin=stdin)

    def connect(self):
        return socket.create_connection((HOST, int(self.port)), PATIENCE)

    def exchange(self, *pieces):
        """Sends everything before it reads anything, and gives all that comes back."""
        with self.connect() as link, link.makefile("rb") as replies:
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for piece in pieces:
                link.sendall(piece)
            link.shutdown(socket.SHUT_WR)
            return replies.read()

    def await_answer(self, answer, *args):
        for _ in range(PATIENCE * 20):
            if self.cli(*args) == answer:
                return
            time.sleep(0.05)
        self.fail(f"{args} never gave {answer!r}")

    def test_commands(self):
        for command, answer in [
            ("PING", "PONG"),
            ("GET a", ""),
            ("SET a gopher", "OK"),
            ("get a", "gopher"),
            ("INCR n", "1"),
            ("INCR n", "2"),
            ("SET n -1 EX 100000", "OK"),
            ("INCR n", "0"),
            ("INCR n", "1"),
            ("DBSIZE", "2"),
            ("DEL a b n", "2"),
            ("DBSIZE", "0"),
        ]:
            self.assertEqual(self.cli(*command.split()), answer, command)

    def test_bad_commands_change_nothing(self):
        values = {"a": "gopher", "padded": "007", "top": str(2**63 - 1)}
        for key, value in values.items():
            self.cli("SET", key, value)
        for command, cause in [
            ("INCR a", "not an integer"),
            ("INCR padded", "not an integer"),
            ("INCR top", "overflow"),
            ("SET a", "wrong number of arguments"),
            ("GET a b", "wrong number of arguments"),
            ("SET a b EX", "syntax error"),
            ("SET a b NX 1", "syntax error"),
            ("SET a b EX soon", "not an integer"),
            ("SET a b EX 0", "invalid expire time"),
            (f"SET a b EX {2**63 - 1}", "invalid expire time"),
            ("FLY a", 'unknown command "FLY"'),
        ]:
            self.assertIn(cause, self.cli(*command.split()), command)
        self.assertEqual({key: self.cli("GET", key) for key in values}, values)

    def test_an_expired_key_is_absent_to_every_command(self):
        self.cli("SET", "a", "5", "PX", "1")
        self.cli("SET", "b", "5", "PX", "1")
        self.await_answer("", "GET", "b")
        self.assertEqual((self.cli("INCR", "a"), self.cli("DEL", "b")), ("1", "0"))

    def test_any_bytes_in_any_pieces(self):
        odd = bytes(range(256))
        stream = request(b"SET", odd, odd) + request(b"GET", odd) + request(b"\r\n+OK")
        self.assertEqual(
            self.exchange(*(stream[i : i + 1] for i in range(len(stream)))),
            b'+OK\r\n$256\r\n%s\r\n-ERR unknown command "\\r\\n+OK"\r\n' % odd,
        )

    def test_lines_as_people_save_them(self):
        replies = self.exchange(b"\xef\xbb\xbfSET a 1\r\n\r\n\nINCR  a\nGET a")
        self.assertEqual(replies, b"+OK\r\n:2\r\n$1\r\n2\r\n")

    def test_a_refused_request_costs_no_other(self):
        for refused, cause in [
            (request(b"SET", b"a", bytes(17 << 20)), b"more than 16777216 bytes"),
            (request(b"DEL", *[b"a"] * 10000), b"more than 10000 words"),
            (b"SET a " + b"x" * 200000 + b"\r\n", b"more than 65536 bytes"),
            (b'SET a "b c"\r\n', b"quotes"),
        ]:
            lines = self.exchange(b"SET a kept\r\n", refused, b"GET a\r\n").splitlines()
            self.assertIn(cause, lines.pop(1))
            self.assertEqual(lines, [b"+OK", b"$4", b"kept"])

    def test_it_is_refused_before_it_has_all_come(self):
        with self.connect() as link, link.makefile("rb") as replies:
            link.sendall(b"*3\r\n$3\r\nSET\r\n$1\r\na\r\n$99999999999\r\n")
            self.assertIn(b"more than", replies.readline())

    def test_a_malformed_request_ends_its_connection_after_all_replies(self):
        for malformed, cause in [
            (b"*x\r\n", b"a count of strings"),
            (b"*1\r\n$-5\r\n", b"a string's length"),
            (b"*1\r\n:1\r\n", b"a string's length"),
            (b"*1\r\n$1\r\nPING\r\n", b"longer than it says"),
            (b"*3\r\n$3\r\nSET\r\n$1\r\na\r\n$999999\r\ncut", b"ends within a request"),
            (b"POST / HTTP/1.1\r\n", b"not a web server"),
        ]:
            ok, error = self.exchange(b"SET a kept\r\n", malformed, b"DEL a\r\n" * 999).splitlines()
            self.assertEqual(ok, b"+OK")
            self.assertIn(cause, error)
            self.assertEqual(self.cli("GET", "a"), "kept")

    def test_a_client_may_send_much_before_it_reads(self):
        echo = request(b"ECHO", bytes(10000))
        self.assertEqual(self.exchange(echo * 2000), b"$10000\r\n%s\r\n" % bytes(10000) * 2000)

    def test_many_clients_lose_no_increment(self):
        options = "-t set,get,incr -n 8000 -c 20 -P 4 --csv".split()
        report = self.tool("redis-benchmark", *options)
        self.assertEqual(len(report.splitlines()), 4, report)
        self.assertEqual(self.cli("GET", "counter:__rand_int__"), "8000")

    def test_a_million_keys_expire_and_their_memory_goes_back(self):
        count = 1_000_000
        for expiry in b"", b" PX 1":
            lines = b"".join(b"SET key:%d v%s\r\n" % (i, expiry) for i in range(count))
            self.assertIn(f"errors: 0, replies: {count}", self.cli("--pipe", stdin=lines))
        self.await_answer("0", "DBSIZE")
        info = {k: int(v) for k, v in (line.split(":") for line in self.cli("INFO").split())}
        self.assertGreater(info["map_peak"], 50 * count)
        self.assertLess(info["map_bytes"], info["map_peak"] / 100)


if __name__ == "__main__":
    unittest.main()
