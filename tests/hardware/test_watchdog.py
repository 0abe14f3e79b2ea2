import socket

from companion.hardware import watchdog


def test_systemd_hears_of_the_start_and_of_each_beat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        watchdog.ready()
        for _ in range(2000):  # far more than the socket holds: a busy systemd blocks nothing
            watchdog.beat()

        assert [systemd.recv(64), systemd.recv(64)] == [b"READY=1", b"WATCHDOG=1"]


def test_without_systemd_no_socket_is_opened(monkeypatch):
    opened = []
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setattr(socket, "socket", lambda *arguments: opened.append(arguments))

    watchdog.ready()
    watchdog.beat()

    assert not opened
