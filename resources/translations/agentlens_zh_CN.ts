<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AgentLens</name>
    <message>
        <source>%1 is still loading its data.</source>
        <translation>%1 仍在加载数据。</translation>
    </message>
    <message>
        <source>It will answer when that is done.</source>
        <translation>加载完成后即会响应。</translation>
    </message>
    <message>
        <source>%1 is busy running a script.</source>
        <translation>%1 正忙于运行脚本。</translation>
    </message>
    <message>
        <source>Wait for the script to end, or have it stopped with SCRIPT KILL.</source>
        <translation>请等待脚本结束，或用 SCRIPT KILL 将其终止。</translation>
    </message>
    <message>
        <source>%1 is a replica that has lost its primary (MASTERDOWN).</source>
        <translation>%1 是从节点，已与主节点失去连接（MASTERDOWN）。</translation>
    </message>
    <message>
        <source>Connect to the primary, or wait until the replica has caught up.</source>
        <translation>请连接主节点，或等待从节点完成同步。</translation>
    </message>
    <message>
        <source>%1 has no connection to spare.</source>
        <translation>%1 的连接数已满。</translation>
    </message>
    <message>
        <source>Close some of its clients, or raise its maxclients.</source>
        <translation>请关闭部分客户端，或调高 maxclients。</translation>
    </message>
    <message>
        <source>%1 is in protected mode.</source>
        <translation>%1 处于保护模式。</translation>
    </message>
    <message>
        <source>Connect from its own machine, or give it a password.</source>
        <translation>请从服务器所在的机器连接，或为其设置密码。</translation>
    </message>
    <message>
        <source>%1 has no password, but one was given.</source>
        <translation>%1 未设置密码，但连接时提供了密码。</translation>
    </message>
    <message>
        <source>Leave the password empty, or give the user that it belongs to.</source>
        <translation>请将密码留空，或填写该密码所属的用户。</translation>
    </message>
    <message>
        <source>%1 needs a password.</source>
        <translation>%1 需要密码。</translation>
    </message>
    <message>
        <source>Enter it and try again.</source>
        <translation>请输入密码后重试。</translation>
    </message>
    <message>
        <source>%1 says that the user or password is wrong.</source>
        <translation>%1 提示用户名或密码错误。</translation>
    </message>
    <message>
        <source>Check both. Without a user, the password is that of the user &quot;default&quot;.</source>
        <translation>请检查这两项。未填写用户时，使用的是“default”用户的密码。</translation>
    </message>
    <message>
        <source>Database %1 cannot be opened: %2.</source>
        <translation>无法打开数据库 %1：%2。</translation>
    </message>
    <message>
        <source>Give the user +select, or choose database 0.</source>
        <translation>请授予该用户 +select 权限，或选择数据库 0。</translation>
    </message>
    <message>
        <source>Choose another database.</source>
        <translation>请选择其他数据库。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 响应超时。</translation>
    </message>
    <message>
        <source>The server may be blocked by a slow command, or the link may be down.</source>
        <translation>服务器可能被慢命令阻塞，也可能是网络已断开。</translation>
    </message>
    <message>
        <source>this user may not run CLUSTER SLOTS, so nodes of the cluster may be missing</source>
        <translation>当前账号无权执行 CLUSTER SLOTS，可能遗漏了集群节点</translation>
    </message>
    <message>
        <source>this server has no CLUSTER SLOTS, so nodes of the cluster may be missing</source>
        <translation>此服务器不支持 CLUSTER SLOTS，可能遗漏了集群节点</translation>
    </message>
    <message>
        <source>The answer of %1 to CLUSTER SLOTS makes no sense.</source>
        <translation>无法解析 %1 对 CLUSTER SLOTS 的响应。</translation>
    </message>
    <message>
        <source>A key has moved to a node of the cluster that has no host name.</source>
        <translation>有键已迁移到一个没有主机名的集群节点。</translation>
    </message>
    <message>
        <source>Try again, and have cluster-announce-hostname set on every node.</source>
        <translation>请重试，并在每个节点上设置 cluster-announce-hostname。</translation>
    </message>
    <message>
        <source>%1 sent a redirection that makes no sense.</source>
        <translation>%1 返回了无法解析的重定向。</translation>
    </message>
    <message>
        <source>A node of the cluster cannot be used. %1</source>
        <translation>有集群节点不可用。%1</translation>
    </message>
    <message>
        <source>Check that it is running. If that is a private address, map it to one that works from here, or connect through SSH.</source>
        <translation>请检查该节点是否在运行。如果这是内网地址，请映射到本机可访问的地址，或通过 SSH 连接。</translation>
    </message>
    <message>
        <source>no node serves %1 of the cluster&apos;s 16,384 slots</source>
        <translation>集群的 16,384 个槽位中，有 %1 个没有节点负责</translation>
    </message>
    <message>
        <source>The cluster is down (CLUSTERDOWN), says %1.</source>
        <translation>%1 报告集群已下线（CLUSTERDOWN）。</translation>
    </message>
    <message>
        <source>The cluster is down (CLUSTERDOWN), because it has lost %1.</source>
        <translation>集群与 %1 失去连接，已下线（CLUSTERDOWN）。</translation>
    </message>
    <message>
        <source>This connection is read-only, and %1 is not a known read.</source>
        <translation>此连接为只读，而 %1 不是已知的读命令。</translation>
    </message>
    <message>
        <source>That is not a host&apos;s name or address.</source>
        <translation>这不是有效的主机名或地址。</translation>
    </message>
    <message>
        <source>The port has a field of its own, and a whole URL goes in the field at the top.</source>
        <translation>端口请填在端口栏，完整的 URL 请填在顶部的输入框。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>端口必须是 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1 (Sentinel %2)</source>
        <translation>%1（Sentinel %2）</translation>
    </message>
    <message>
        <source>%1 via %2</source>
        <translation>%1（经由 %2）</translation>
    </message>
    <message>
        <source>A URL looks like redis://user:password@host:6379/0 or unix:///path/redis.sock. In a password, write @ as %40, # as %23, / as %2F, ? as %3F and % as %25.</source>
        <translation>URL 的格式如 redis://user:password@host:6379/0 或 unix:///path/redis.sock。密码中的 @ 请写成 %40，# 写成 %23，/ 写成 %2F，? 写成 %3F，% 写成 %25。</translation>
    </message>
    <message>
        <source>The URL has options for TLS, but does not start with rediss.</source>
        <translation>URL 带有 TLS 选项，却不以 rediss 开头。</translation>
    </message>
    <message>
        <source>Start it with rediss:// to connect over TLS.</source>
        <translation>如需通过 TLS 连接，请以 rediss:// 开头。</translation>
    </message>
    <message>
        <source>In the URL, a mapping looks like map=10.0.0.5:6379=db.example:7001.</source>
        <translation>URL 中的地址映射格式如 map=10.0.0.5:6379=db.example:7001。</translation>
    </message>
    <message>
        <source>The URL names no host and port.</source>
        <translation>URL 未指定主机和端口。</translation>
    </message>
    <message>
        <source>A Sentinel URL needs its sentinels and the primary&apos;s name.</source>
        <translation>Sentinel URL 必须包含哨兵地址和主节点名称。</translation>
    </message>
    <message>
        <source>It looks like redis+sentinel://host:26379,other:26379/mymaster/0.</source>
        <translation>格式如 redis+sentinel://host:26379,other:26379/mymaster/0。</translation>
    </message>
    <message>
        <source>That is not a valid Redis URL.</source>
        <translation>这不是有效的 Redis URL。</translation>
    </message>
    <message>
        <source>A unix:// URL needs the socket&apos;s full path.</source>
        <translation>unix:// URL 必须包含套接字的完整路径。</translation>
    </message>
    <message>
        <source>The URL must start with redis://, rediss://, redis+sentinel:// or unix://.</source>
        <translation>URL 必须以 redis://、rediss://、redis+sentinel:// 或 unix:// 开头。</translation>
    </message>
    <message>
        <source>The database in the URL is not a number.</source>
        <translation>URL 中的数据库不是数字。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The server&apos;s answer to a script makes no sense.</source>
        <translation>无法解析服务器对脚本的响应。</translation>
    </message>
    <message>
        <source>The server has become a replica, and takes no changes (READONLY).</source>
        <translation>服务器已变为从节点，不接受修改（READONLY）。</translation>
    </message>
    <message>
        <source>Connect to its primary.</source>
        <translation>请连接其主节点。</translation>
    </message>
    <message>
        <source>The server refuses all changes because it cannot save to its disk.</source>
        <translation>服务器无法保存到磁盘，因此拒绝所有修改。</translation>
    </message>
    <message>
        <source>Its disk may be full: make room there, and see its log.</source>
        <translation>服务器的磁盘可能已满：请腾出空间，并查看其日志。</translation>
    </message>
    <message>
        <source>The server refuses all changes while too few replicas follow it.</source>
        <translation>在线的从节点过少，服务器拒绝所有修改。</translation>
    </message>
    <message>
        <source>Bring its replicas back first.</source>
        <translation>请先恢复其从节点。</translation>
    </message>
    <message>
        <source>The server is out of memory.</source>
        <translation>服务器内存已满。</translation>
    </message>
    <message>
        <source>Make room and try again.</source>
        <translation>请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The link to %1 was lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Check that the server is still running, and that the SSH host can be reached.</source>
        <translation>请检查服务器是否仍在运行，以及 SSH 主机是否可访问。</translation>
    </message>
    <message>
        <source>Check that the server is still running.</source>
        <translation>请检查服务器是否仍在运行。</translation>
    </message>
    <message>
        <source>%1 hung up without answering.</source>
        <translation>%1 未响应就断开了连接。</translation>
    </message>
    <message>
        <source>It may expect TLS (rediss://), or it may not be Redis.</source>
        <translation>对方可能要求使用 TLS（rediss://），也可能不是 Redis。</translation>
    </message>
    <message>
        <source>This server cannot list its keys: it has no SCAN.</source>
        <translation>此服务器不支持 SCAN，无法列出键。</translation>
    </message>
    <message>
        <source>A session can still be opened by its full id.</source>
        <translation>仍可通过完整的 ID 打开会话。</translation>
    </message>
    <message>
        <source>The server&apos;s answer to SCAN makes no sense.</source>
        <translation>无法解析服务器对 SCAN 的响应。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>.</source>
        <comment>ends a sentence</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the language&apos;s code, as in the name of this file</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>%1 is a replica, which only mirrors another server.</source>
        <translation>%1 是从节点，只复制其他服务器的数据。</translation>
    </message>
    <message>
        <source>Connect to its primary, %1:%2.</source>
        <translation>请连接其主节点 %1:%2。</translation>
    </message>
    <message>
        <source>The program %1 was not found.</source>
        <translation>未找到程序 %1。</translation>
    </message>
    <message>
        <source>Install it; on Debian, with: apt install redis-server</source>
        <translation>请先安装；在 Debian 上可运行：apt install redis-server</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>The server refused: %1.</source>
        <translation>服务器拒绝了请求：%1。</translation>
    </message>
    <message>
        <source>Log in as a user with that right.</source>
        <translation>请换用有该权限的用户登录。</translation>
    </message>
    <message>
        <source>That key is on another node of this cluster (%1).</source>
        <translation>该键在此集群的另一个节点上（%1）。</translation>
    </message>
    <message>
        <source>Connect to that node.</source>
        <translation>请连接该节点。</translation>
    </message>
    <message>
        <source>It answers again once every slot has a primary. A failover takes some seconds.</source>
        <translation>所有槽位都有主节点后，集群即恢复响应。故障转移需要几秒钟。</translation>
    </message>
    <message>
        <source>That key is on its way to another node of this cluster.</source>
        <translation>该键正在迁往此集群的另一个节点。</translation>
    </message>
    <message>
        <source>Try again when the resharding is done.</source>
        <translation>请在重新分片完成后重试。</translation>
    </message>
    <message>
        <source>A cluster cannot handle these keys together: their slots differ.</source>
        <translation>这些键的槽位不同，集群无法同时处理。</translation>
    </message>
    <message>
        <source>Names that hold the same {tag} share a slot.</source>
        <translation>含有相同 {tag} 的键名位于同一槽位。</translation>
    </message>
    <message>
        <source>The server is a replica now, and takes no changes (READONLY).</source>
        <translation>服务器现在是从节点，不接受修改（READONLY）。</translation>
    </message>
    <message>
        <source>The server is out of memory (OOM).</source>
        <translation>服务器内存已满（OOM）。</translation>
    </message>
    <message>
        <source>The server answered: %1</source>
        <translation>服务器返回：%1</translation>
    </message>
    <message>
        <source>%1 answers, but not as Redis does.</source>
        <translation>%1 有响应，但不像是 Redis。</translation>
    </message>
    <message>
        <source>Another program may be using that address, or something on the way damages its replies.</source>
        <translation>该地址可能被其他程序占用，或响应在传输途中损坏。</translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2 MB, which was refused.</source>
        <translation>%1 发送的响应超过 %2 MB，已拒绝接收。</translation>
    </message>
    <message>
        <source>A single value may be that large, or something on the way damages the server&apos;s replies.</source>
        <translation>可能确有这么大的值，也可能是服务器的响应在传输途中损坏。</translation>
    </message>
    <message>
        <source>keys were moving between the cluster&apos;s nodes</source>
        <translation>当时有键正在集群节点间迁移</translation>
    </message>
    <message>
        <source>Not every key can be listed: %1.</source>
        <translation>无法列出所有键：%1。</translation>
    </message>
    <message>
        <source>Not every key can be listed while keys move between the cluster&apos;s nodes.</source>
        <translation>键在集群节点间迁移期间，无法列出所有键。</translation>
    </message>
    <message>
        <source>Try again when the resharding has ended.</source>
        <translation>请在重新分片结束后重试。</translation>
    </message>
    <message>
        <source>Ask whoever runs it for the primary&apos;s name.</source>
        <translation>请向其管理员询问主节点名称。</translation>
    </message>
    <message>
        <source>Give one of these as the primary&apos;s name: %1.</source>
        <translation>主节点名称请填写以下之一：%1。</translation>
    </message>
    <message>
        <source>No sentinel of %1 answers. %2</source>
        <translation>%1 的哨兵均无响应。%2</translation>
    </message>
    <message>
        <source>The login to the sentinels failed. %1</source>
        <translation>登录哨兵失败。%1</translation>
    </message>
    <message>
        <source>Sentinels have a user and password of their own.</source>
        <translation>哨兵有单独的用户和密码。</translation>
    </message>
    <message>
        <source>%1 is not a sentinel.</source>
        <translation>%1 不是哨兵。</translation>
    </message>
    <message>
        <source>Sentinels usually listen on port 26379. Or connect to it without Sentinel.</source>
        <translation>哨兵通常监听 26379 端口。也可以不通过 Sentinel，直接连接。</translation>
    </message>
    <message>
        <source>The sentinel %1 refused: %2.</source>
        <translation>哨兵 %1 拒绝了请求：%2。</translation>
    </message>
    <message>
        <source>Its user needs +sentinel|get-master-addr-by-name.</source>
        <translation>哨兵用户需要 +sentinel|get-master-addr-by-name 权限。</translation>
    </message>
    <message>
        <source>The sentinel %1 watches no primary named %2.</source>
        <translation>哨兵 %1 没有监控名为 %2 的主节点。</translation>
    </message>
    <message>
        <source>%1 is no longer the primary of %2: there was a failover.</source>
        <translation>发生了故障转移，%1 已不再是 %2 的主节点。</translation>
    </message>
    <message>
        <source>Try again, which goes to the new primary.</source>
        <translation>请重试，届时会连接到新的主节点。</translation>
    </message>
    <message>
        <source>%1 is a replica.</source>
        <translation>%1 是从节点。</translation>
    </message>
    <message>
        <source>A failover may be under way: try again in a moment.</source>
        <translation>可能正在进行故障转移，请稍后重试。</translation>
    </message>
    <message>
        <source>The sentinels name %1 as the primary of %2. %3</source>
        <translation>哨兵报告 %2 的主节点是 %1。%3</translation>
    </message>
    <message>
        <source>A failover may be under way. If that is a private address, map it to one that works from here, or connect through SSH.</source>
        <translation>可能正在进行故障转移。如果这是内网地址，请映射到本机可访问的地址，或通过 SSH 连接。</translation>
    </message>
    <message>
        <source>%1 is a sentinel, which holds no data: connect through Sentinel (redis+sentinel://).</source>
        <translation>%1 是哨兵，不存储数据：请通过 Sentinel 连接（redis+sentinel://）。</translation>
    </message>
    <message>
        <source>this user may not run %1</source>
        <translation>当前账号无权执行 %1</translation>
    </message>
    <message>
        <source>this server has no %1</source>
        <translation>此服务器不支持 %1</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>连接 %1 被拒绝。</translation>
    </message>
    <message>
        <source>Check that Redis is running.</source>
        <translation>请检查 Redis 是否在运行。</translation>
    </message>
    <message>
        <source>Check that Redis is running there, and that the port is right.</source>
        <translation>请检查该主机上的 Redis 是否在运行，以及端口是否正确。</translation>
    </message>
    <message>
        <source>There is no socket at %1.</source>
        <translation>套接字 %1 不存在。</translation>
    </message>
    <message>
        <source>Check that Redis is running, and the path against its unixsocket setting.</source>
        <translation>请检查 Redis 是否在运行，以及路径是否与其 unixsocket 配置一致。</translation>
    </message>
    <message>
        <source>No host is named %1.</source>
        <translation>找不到主机 %1。</translation>
    </message>
    <message>
        <source>Check the spelling, and whether you need a VPN.</source>
        <translation>请检查拼写，以及是否需要连接 VPN。</translation>
    </message>
    <message>
        <source>Connecting to %1 timed out.</source>
        <translation>连接 %1 超时。</translation>
    </message>
    <message>
        <source>Check the address, and that no firewall or missing VPN is in the way.</source>
        <translation>请检查地址，并确认没有防火墙拦截、所需的 VPN 已连接。</translation>
    </message>
    <message>
        <source>Could not connect to %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Check the socket&apos;s permissions.</source>
        <translation>请检查套接字的权限。</translation>
    </message>
    <message>
        <source>Check the address and your network.</source>
        <translation>请检查地址和网络。</translation>
    </message>
    <message>
        <source>Looking up the name %1 timed out.</source>
        <translation>解析主机名 %1 超时。</translation>
    </message>
    <message>
        <source>Check your network, and whether you need a VPN.</source>
        <translation>请检查网络，以及是否需要连接 VPN。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Check its path and permissions.</source>
        <translation>请检查路径和权限。</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 中没有证书。</translation>
    </message>
    <message>
        <source>Choose a PEM file with a line BEGIN CERTIFICATE.</source>
        <translation>请选择含有 BEGIN CERTIFICATE 行的 PEM 文件。</translation>
    </message>
    <message>
        <source>The key in %1 is locked with a passphrase.</source>
        <translation>%1 中的私钥受口令保护。</translation>
    </message>
    <message>
        <source>Make a copy without one that only you can read: openssl pkey -in LOCKED -out COPY</source>
        <translation>请生成一份不带口令、仅自己可读的副本：openssl pkey -in LOCKED -out COPY</translation>
    </message>
    <message>
        <source>%1 holds no private key that can be used.</source>
        <translation>%1 中没有可用的私钥。</translation>
    </message>
    <message>
        <source>Choose the client certificate&apos;s RSA or EC key, in PEM form.</source>
        <translation>请选择客户端证书对应的 RSA 或 EC 私钥（PEM 格式）。</translation>
    </message>
    <message>
        <source>The certificate of %1 is for %2, not for %3.</source>
        <translation>%1 的证书是颁发给 %2 的，而不是 %3。</translation>
    </message>
    <message>
        <source>Connect by a name that it holds, or give that as the server name (--sni).</source>
        <translation>请使用证书中的名称连接，或将该名称填为服务器名称（--sni）。</translation>
    </message>
    <message>
        <source>The certificate of %1 is valid only from %2 to %3.</source>
        <translation>%1 的证书仅在 %2 至 %3 期间有效。</translation>
    </message>
    <message>
        <source>Have it renewed, or check this computer&apos;s clock.</source>
        <translation>请续签证书，或检查本机时钟。</translation>
    </message>
    <message>
        <source>The certificate of %1 comes from an unknown issuer, %2.</source>
        <translation>%1 的证书来自未知的颁发者 %2。</translation>
    </message>
    <message>
        <source>To trust it, get the issuer&apos;s certificate from whoever runs the server, and give that as the CA file (--cacert).</source>
        <translation>如需信任，请向服务器管理员索取颁发者的证书，并将其指定为 CA 文件（--cacert）。</translation>
    </message>
    <message>
        <source>The CA file %1 does not hold that issuer&apos;s chain up to its root.</source>
        <translation>CA 文件 %1 中没有该颁发者直至根证书的完整证书链。</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted: %2.</source>
        <translation>%1 的证书不可信：%2。</translation>
    </message>
    <message>
        <source>Ask whoever runs the server.</source>
        <translation>请联系服务器管理员。</translation>
    </message>
    <message>
        <source>It probably wants a client certificate: give one and its key (--cert, --key).</source>
        <translation>服务器很可能要求客户端证书：请提供证书及其私钥（--cert、--key）。</translation>
    </message>
    <message>
        <source>It probably does not accept the client certificate %1: check its issuer and dates.</source>
        <translation>服务器很可能不接受客户端证书 %1：请检查其颁发者和有效期。</translation>
    </message>
    <message>
        <source>The key does not belong to the client certificate %1.</source>
        <translation>私钥与客户端证书 %1 不匹配。</translation>
    </message>
    <message>
        <source>Choose the key that the certificate was made for.</source>
        <translation>请选择与该证书配对的私钥。</translation>
    </message>
    <message>
        <source>%1 answers, but not with TLS.</source>
        <translation>%1 有响应，但未使用 TLS。</translation>
    </message>
    <message>
        <source>Turn TLS off (redis://), or use the server&apos;s TLS port.</source>
        <translation>请关闭 TLS（redis://），或使用服务器的 TLS 端口。</translation>
    </message>
    <message>
        <source>%1 hung up during the TLS handshake.</source>
        <translation>%1 在 TLS 握手期间断开了连接。</translation>
    </message>
    <message>
        <source>Check that this is its TLS port, or turn TLS off (redis://).</source>
        <translation>请确认这是其 TLS 端口，或关闭 TLS（redis://）。</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed: %2.</source>
        <translation>与 %1 的 TLS 握手失败：%2。</translation>
    </message>
    <message>
        <source>The server must offer TLS 1.2 or later.</source>
        <translation>服务器必须支持 TLS 1.2 或更高版本。</translation>
    </message>
    <message>
        <source>TLS is not available, because Qt found no OpenSSL.</source>
        <translation>Qt 未找到 OpenSSL，TLS 不可用。</translation>
    </message>
    <message>
        <source>Install it; on Debian, with: apt install libssl3</source>
        <translation>请先安装；在 Debian 上可运行：apt install libssl3</translation>
    </message>
    <message>
        <source>A key was given without its client certificate.</source>
        <translation>提供了私钥，但未提供对应的客户端证书。</translation>
    </message>
    <message>
        <source>Give both, or neither.</source>
        <translation>两者须同时提供，或都不提供。</translation>
    </message>
    <message>
        <source>%1 does not answer the TLS handshake.</source>
        <translation>%1 未响应 TLS 握手。</translation>
    </message>
    <message>
        <source>It may not use TLS on this port: turn TLS off (redis://), or use its TLS port.</source>
        <translation>此端口可能未使用 TLS：请关闭 TLS（redis://），或使用其 TLS 端口。</translation>
    </message>
    <message>
        <source>%1 hung up right after the TLS handshake.</source>
        <translation>%1 在 TLS 握手后立即断开了连接。</translation>
    </message>
    <message>
        <source>Install it; on Debian, with: apt install openssh-client</source>
        <translation>请先安装；在 Debian 上可运行：apt install openssh-client</translation>
    </message>
    <message>
        <source>That is not an SSH destination.</source>
        <translation>这不是有效的 SSH 目标。</translation>
    </message>
    <message>
        <source>Give user@host, ssh://user@host:port, or a name from your SSH configuration.</source>
        <translation>请填写 user@host、ssh://user@host:port，或 SSH 配置中的名称。</translation>
    </message>
    <message>
        <source>ssh could not be started: %1.</source>
        <translation>无法启动 ssh：%1。</translation>
    </message>
    <message>
        <source>The SSH host key of %1 has changed, so somebody may be listening in.</source>
        <translation>%1 的 SSH 主机密钥已改变，可能有人在窃听。</translation>
    </message>
    <message>
        <source>Ask whoever runs that host. If they did replace its key, run &quot;%1&quot; in a terminal, which says how to remove the old one.</source>
        <translation>请联系该主机的管理员。如果确实更换了密钥，请在终端运行“%1”，按提示删除旧密钥。</translation>
    </message>
    <message>
        <source>The SSH host key of %1 is not known yet.</source>
        <translation>%1 的 SSH 主机密钥尚未确认。</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; once in a terminal, and accept the key if its fingerprint is right.</source>
        <translation>请在终端运行一次“%1”，确认指纹无误后接受该密钥。</translation>
    </message>
    <message>
        <source>The SSH login to %1 was refused.</source>
        <translation>SSH 登录 %1 被拒绝。</translation>
    </message>
    <message>
        <source>Check the user and the key. SSH passwords are not asked for, and a key with a passphrase must be in your agent (ssh-add).</source>
        <translation>请检查用户和私钥。本程序不会询问 SSH 密码；带口令的私钥必须先加入 ssh-agent（ssh-add）。</translation>
    </message>
    <message>
        <source>The SSH tunnel through %1 failed: %2</source>
        <translation>经由 %1 的 SSH 隧道出错：%2</translation>
    </message>
    <message>
        <source>Check that &quot;%1&quot; works in a terminal.</source>
        <translation>请确认“%1”能在终端中正常运行。</translation>
    </message>
    <message>
        <source>No temporary folder could be made for the SSH tunnel.</source>
        <translation>无法为 SSH 隧道创建临时文件夹。</translation>
    </message>
    <message>
        <source>The SSH login to %1 timed out.</source>
        <translation>SSH 登录 %1 超时。</translation>
    </message>
    <message>
        <source>SSH cannot forward to %1.</source>
        <translation>SSH 无法转发到 %1。</translation>
    </message>
    <message>
        <source>The SSH host %1 does not allow forwarding to %2.</source>
        <translation>SSH 主机 %1 不允许转发到 %2。</translation>
    </message>
    <message>
        <source>Ask whoever runs it to allow that (AllowTcpForwarding, PermitOpen).</source>
        <translation>请联系其管理员开启转发（AllowTcpForwarding、PermitOpen）。</translation>
    </message>
    <message>
        <source>The SSH host %1 could not reach %2: %3.</source>
        <translation>SSH 主机 %1 无法访问 %2：%3。</translation>
    </message>
    <message>
        <source>Give the address as that host sees it, and check that Redis is running there.</source>
        <translation>请填写从该主机访问时所用的地址，并检查那里的 Redis 是否在运行。</translation>
    </message>
    <message>
        <source>No layout says which end of some of these lists is the newest. Go back and say which end stays.</source>
        <translation>部分列表没有布局说明哪一端最新。请返回并指定保留哪一端。</translation>
    </message>
    <message>
        <source>Changes are locked.</source>
        <translation>修改功能已锁定。</translation>
    </message>
    <message>
        <source>The action ended before it was done.</source>
        <translation>尚未处理完，操作就已结束。</translation>
    </message>
    <message>
        <source>No answer came. If it was changed, undo restores it.</source>
        <translation>未收到响应。如果该键已被修改，撤销可将其恢复。</translation>
    </message>
    <message>
        <source>This plan was made for another database.</source>
        <translation>此计划是为另一个数据库生成的。</translation>
    </message>
    <message>
        <source>Review it again.</source>
        <translation>请重新核对。</translation>
    </message>
    <message>
        <source>This could not be undone: that needs %1, which this user may not run.</source>
        <translation>执行后将无法撤销：撤销需要 %1，而当前账号无权执行。</translation>
    </message>
    <message>
        <source>Log in as a user with those rights, or choose to go on without undo.</source>
        <translation>请换用有这些权限的用户登录，或选择在无法撤销的情况下继续。</translation>
    </message>
    <message>
        <source>Rename key</source>
        <translation>重命名键</translation>
    </message>
    <message>
        <source>Change expiry</source>
        <translation>修改过期时间</translation>
    </message>
    <message>
        <source>Change field</source>
        <translation>修改字段</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>移除字段</translation>
    </message>
    <message>
        <source>Change item</source>
        <translation>修改元素</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加元素</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>移除元素</translation>
    </message>
    <message>
        <source>Change member</source>
        <translation>修改成员</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Remove member</source>
        <translation>移除成员</translation>
    </message>
    <message>
        <source>Change value</source>
        <translation>修改值</translation>
    </message>
    <message>
        <source>This cannot be done to a key of type %1.</source>
        <translation>%1 类型的键不支持此操作。</translation>
    </message>
    <message>
        <source>An expiry must be between one second and ten years.</source>
        <translation>过期时间必须在 1 秒到 10 年之间。</translation>
    </message>
    <message>
        <source>Type a name that differs from the present one.</source>
        <translation>请输入与当前不同的名称。</translation>
    </message>
    <message>
        <source>Its name is too long to be edited here.</source>
        <translation>名称过长，无法在此编辑。</translation>
    </message>
    <message>
        <source>Type what is to be added.</source>
        <translation>请输入要添加的内容。</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚未做任何修改。</translation>
    </message>
    <message>
        <source>A score is a number, such as 12, -0.5 or inf.</source>
        <translation>分值必须是数字，如 12、-0.5 或 inf。</translation>
    </message>
    <message>
        <source>It has changed since it was shown. Open the key again.</source>
        <translation>内容在显示之后已发生变化。请重新打开该键。</translation>
    </message>
    <message>
        <source>The list has changed or moved since it was shown. Open the key again.</source>
        <translation>列表在显示之后已发生变化或元素已移位。请重新打开该键。</translation>
    </message>
    <message>
        <source>It already has a field of that name.</source>
        <translation>已存在同名字段。</translation>
    </message>
    <message>
        <source>It already has that member.</source>
        <translation>已存在该成员。</translation>
    </message>
    <message>
        <source>A key of that name already exists.</source>
        <translation>已存在同名的键。</translation>
    </message>
    <message>
        <source>It has nothing to remove any more.</source>
        <translation>已没有需要移除的内容。</translation>
    </message>
    <message>
        <source>Its session is in use again.</source>
        <translation>所属会话又在使用中。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Other keys of its session depend on it. Erase the whole session instead.</source>
        <translation>所属会话的其他键依赖该键。请改为清除整个会话。</translation>
    </message>
    <message>
        <source>The index entries of %1 stay behind. The next check lists them as orphans.</source>
        <translation>%1的索引条目会残留，下次检查时将列为孤立条目。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>执行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Being undone</source>
        <translation>撤销中</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>部分撤销</translation>
    </message>
    <message>
        <source>The backup journal %1 was written by a newer Agent Lens.</source>
        <translation>撤销日志 %1 由更新版本的 Agent Lens 写入。</translation>
    </message>
    <message>
        <source>Use that version.</source>
        <translation>请使用该版本。</translation>
    </message>
    <message>
        <source>There is no action %1 in the history.</source>
        <translation>历史中没有操作 %1。</translation>
    </message>
    <message>
        <source>Actions are kept for 7 days.</source>
        <translation>操作记录保留 7 天。</translation>
    </message>
    <message>
        <source>No file can be made beside the backup journal %1.</source>
        <translation>无法在撤销日志 %1 所在的目录中创建文件。</translation>
    </message>
    <message>
        <source>Check that its disk has room and that you may write there.</source>
        <translation>请检查磁盘是否有空间，以及是否有写入权限。</translation>
    </message>
    <message>
        <source>Action %1 is still running, here or in another copy of Agent Lens.</source>
        <translation>操作 %1 仍在本程序或另一个 Agent Lens 实例中执行。</translation>
    </message>
    <message>
        <source>Wait for it to end, or stop it there.</source>
        <translation>请等待其结束，或在执行它的程序中停止。</translation>
    </message>
    <message>
        <source>The application has cached it meanwhile.</source>
        <translation>应用在此期间已缓存该条目。</translation>
    </message>
    <message>
        <source>It was used while it was being backed up.</source>
        <translation>该键在备份期间被使用过。</translation>
    </message>
    <message>
        <source>It is too big to be restored.</source>
        <translation>该键过大，无法恢复。</translation>
    </message>
    <message>
        <source>It has been given an expiry.</source>
        <translation>该键已设置了过期时间。</translation>
    </message>
    <message>
        <source>It has no expiry any more.</source>
        <translation>该键已没有过期时间。</translation>
    </message>
    <message>
        <source>The lock has changed hands.</source>
        <translation>锁的持有者已变更。</translation>
    </message>
    <message>
        <source>What it points to exists again.</source>
        <translation>所指向的数据已重新出现。</translation>
    </message>
    <message>
        <source>Its application needs all of it, so it is never trimmed.</source>
        <translation>应用需要该键的全部内容，因此一律不裁剪。</translation>
    </message>
    <message>
        <source>Its layout says that the other end is the newest.</source>
        <translation>按照布局，另一端才是最新的。</translation>
    </message>
    <message>
        <source>%1 is support-only, so nothing on it can be changed.</source>
        <translation>%1 是“仅客服”连接，不能做任何修改。</translation>
    </message>
    <message>
        <source>Ask someone who runs this server.</source>
        <translation>请联系此服务器的管理员。</translation>
    </message>
    <message>
        <source>%1 is marked as production.</source>
        <translation>%1 已标记为生产环境。</translation>
    </message>
    <message>
        <source>Confirm the change with the connection&apos;s name.</source>
        <translation>请输入连接名称以确认修改。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>%1 %2 &lt;each element&gt;</source>
        <translation>%1 %2 &lt;各元素&gt;</translation>
    </message>
    <message>
        <source>HDEL %1 &lt;each member removed&gt;</source>
        <translation>HDEL %1 &lt;移除的各成员&gt;</translation>
    </message>
    <message>
        <source>&lt;its value&gt;</source>
        <translation>&lt;原值&gt;</translation>
    </message>
    <message>
        <source>LSET %1 %2 &lt;a mark&gt;</source>
        <translation>LSET %1 %2 &lt;临时标记&gt;</translation>
    </message>
    <message>
        <source>LREM %1 1 &lt;that mark&gt;</source>
        <translation>LREM %1 1 &lt;该标记&gt;</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>由 %1 持有</translation>
    </message>
    <message>
        <source>already cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新条目</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>emptied</source>
        <translation>已清空</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>前 %1 名</translation>
    </message>
    <message>
        <source>newest %1</source>
        <translation>最新 %1 条</translation>
    </message>
    <message>
        <source>compacted</source>
        <translation>已转为紧凑编码</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1，保留 %2</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1，永不过期</translation>
    </message>
    <message>
        <source>RESTORE %1 &lt;its expiry&gt; &lt;that dump&gt; REPLACE</source>
        <translation>RESTORE %1 &lt;原过期时间&gt; &lt;DUMP 的结果&gt; REPLACE</translation>
    </message>
    <message>
        <source>key is deleted</source>
        <translation>个键将被删除</translation>
    </message>
    <message>
        <source>keys are deleted</source>
        <translation>个键将被删除</translation>
    </message>
    <message>
        <source>key gets an expiry</source>
        <translation>个键将设置过期时间</translation>
    </message>
    <message>
        <source>keys get an expiry</source>
        <translation>个键将设置过期时间</translation>
    </message>
    <message>
        <source>key loses its expiry</source>
        <translation>个键将移除过期时间</translation>
    </message>
    <message>
        <source>keys lose their expiry</source>
        <translation>个键将移除过期时间</translation>
    </message>
    <message>
        <source>lock is released</source>
        <translation>把锁将被释放</translation>
    </message>
    <message>
        <source>locks are released</source>
        <translation>把锁将被释放</translation>
    </message>
    <message>
        <source>key is trimmed</source>
        <translation>个键将被裁剪</translation>
    </message>
    <message>
        <source>keys are trimmed</source>
        <translation>个键将被裁剪</translation>
    </message>
    <message>
        <source>key loses elements</source>
        <translation>个键将移除元素</translation>
    </message>
    <message>
        <source>keys lose elements</source>
        <translation>个键将移除元素</translation>
    </message>
    <message>
        <source>key is compacted</source>
        <translation>个键将转为紧凑编码</translation>
    </message>
    <message>
        <source>keys are compacted</source>
        <translation>个键将转为紧凑编码</translation>
    </message>
    <message>
        <source>key is edited</source>
        <translation>个键将被编辑</translation>
    </message>
    <message>
        <source>keys are edited</source>
        <translation>个键将被编辑</translation>
    </message>
    <message>
        <source>key is renamed</source>
        <translation>个键将重命名</translation>
    </message>
    <message>
        <source>keys are renamed</source>
        <translation>个键将重命名</translation>
    </message>
    <message>
        <source>new entry</source>
        <translation>个新条目</translation>
    </message>
    <message>
        <source>new entries</source>
        <translation>个新条目</translation>
    </message>
    <message>
        <source>entry is replaced</source>
        <translation>个条目将被替换</translation>
    </message>
    <message>
        <source>entries are replaced</source>
        <translation>个条目将被替换</translation>
    </message>
    <message>
        <source>already cached, and kept</source>
        <translation>个已缓存，保持不变</translation>
    </message>
    <message>
        <source>keys change</source>
        <translation>个键将被修改</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>将释放</translation>
    </message>
    <message>
        <source>freed within %1</source>
        <translation>将在 %1内释放</translation>
    </message>
    <message>
        <source>spread, so they do not all go at once</source>
        <translation>已打散，避免集中过期</translation>
    </message>
    <message>
        <source>until they expire</source>
        <translation>后过期</translation>
    </message>
    <message>
        <source>Nothing will change.</source>
        <translation>不会有任何改动。</translation>
    </message>
    <message>
        <source>Deleted keys are gone for the application at once.</source>
        <translation>键一经删除，应用便立即无法访问。</translation>
    </message>
    <message>
        <source>Keys that get an expiry will be deleted when their time runs out, unless the application renews them.</source>
        <translation>设置了过期时间的键到期即被删除，除非应用为其续期。</translation>
    </message>
    <message>
        <source>Trimmed keys lose their oldest or lowest-ranked elements.</source>
        <translation>裁剪会删除键中最旧或排名最低的元素。</translation>
    </message>
    <message>
        <source>The listed elements are removed; the rest of each key stays.</source>
        <translation>将移除列出的元素，各键的其余内容保留。</translation>
    </message>
    <message>
        <source>A released lock can be taken by another worker, even if its owner is still at work.</source>
        <translation>锁释放后，其他工作进程即可获取，即使原持有者仍在工作。</translation>
    </message>
    <message>
        <source>Keys that lose their expiry stay until something deletes them.</source>
        <translation>移除过期时间后，键会一直保留，直到被删除。</translation>
    </message>
    <message>
        <source>Live entries are overwritten.</source>
        <translation>仍有效的条目将被覆盖。</translation>
    </message>
    <message>
        <source>The application will serve the new entries as if it had cached them itself.</source>
        <translation>应用会像使用自己缓存的条目一样使用这些新条目。</translation>
    </message>
    <message>
        <source>Compacted keys keep their contents and expiry.</source>
        <translation>转为紧凑编码后，键的内容和过期时间不变。</translation>
    </message>
    <message>
        <source>The application will no longer find the key under its old name.</source>
        <translation>应用将无法再通过旧键名找到该键。</translation>
    </message>
    <message>
        <source>The application sees the edit at once.</source>
        <translation>此次编辑对应用立即生效。</translation>
    </message>
    <message>
        <source>The key keeps its expiry.</source>
        <translation>键的过期时间不变。</translation>
    </message>
    <message>
        <source>If what you saw changes in the meantime, it is left alone.</source>
        <translation>如果你看到的内容在此期间发生变化，则不做修改。</translation>
    </message>
    <message>
        <source>A backup is written first.</source>
        <translation>执行前会先备份。</translation>
    </message>
    <message>
        <source>Keys that get an expiry in the meantime are left alone.</source>
        <translation>在此期间被设置了过期时间的键不做修改。</translation>
    </message>
    <message>
        <source>Keys that are used in the meantime are left alone.</source>
        <translation>在此期间被使用过的键不做修改。</translation>
    </message>
    <message>
        <source>Once a key has expired, undo brings it back as it is now, without later writes.</source>
        <translation>键过期后再撤销，只能恢复到现在的状态，不含之后写入的内容。</translation>
    </message>
    <message>
        <source>The server is out of memory, and may refuse to write keys.</source>
        <translation>服务器内存已满，可能拒绝写入键。</translation>
    </message>
    <message>
        <source>The server is out of memory: cleaning up works, but undo will need room.</source>
        <translation>服务器内存已满：可以清理，但撤销需要有可用内存。</translation>
    </message>
    <message>
        <source>… and the like for %1 more</source>
        <translation>… 另有 %1 个，命令类似</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>无法执行</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Before → after</source>
        <translation>修改前 → 修改后</translation>
    </message>
    <message>
        <source>put back</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>is put back</source>
        <translation>将恢复</translation>
    </message>
    <message>
        <source>is left</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>would fail</source>
        <translation>将失败</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>It may still be in use, and an expiry would cut off a live conversation.</source>
        <translation>该键可能仍在使用，设置过期时间会中断进行中的对话。</translation>
    </message>
    <message>
        <source>Set expiry</source>
        <translation>设置过期时间</translation>
    </message>
    <message>
        <source>A key this big can stall the server as it expires. Trimming or deleting it is gentler.</source>
        <translation>这么大的键过期时可能阻塞服务器。裁剪或删除的影响更小。</translation>
    </message>
    <message>
        <source>Remove expiry</source>
        <translation>移除过期时间</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>删除键</translation>
    </message>
    <message>
        <source>Remove orphans</source>
        <translation>移除孤立数据</translation>
    </message>
    <message>
        <source>Empty keys</source>
        <translation>清空键</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>A trim must keep at least one element.</source>
        <translation>裁剪必须至少保留一个元素。</translation>
    </message>
    <message>
        <source>To keep nothing, delete the key.</source>
        <translation>如果都不保留，请删除该键。</translation>
    </message>
    <message>
        <source>The members that lose their rank also lose their text, in the hash beside it.</source>
        <translation>移出排行榜的成员，其在配套哈希中的文本也会一并删除。</translation>
    </message>
    <message>
        <source>It is not known which end of this list is the newest.</source>
        <translation>无法确定此列表哪一端最新。</translation>
    </message>
    <message>
        <source>Its consumer groups may not have handled these entries yet, and undo can only put them in a key beside it.</source>
        <translation>消费者组可能尚未处理这些条目，而撤销只能把它们恢复到另一个键中。</translation>
    </message>
    <message>
        <source>Remove elements</source>
        <translation>移除元素</translation>
    </message>
    <message>
        <source>Release locks</source>
        <translation>释放锁</translation>
    </message>
    <message>
        <source>This does not look like a lock.</source>
        <translation>该键看起来不是锁。</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>转为紧凑编码</translation>
    </message>
    <message>
        <source>It is too big for a compact encoding.</source>
        <translation>该键过大，无法使用紧凑编码。</translation>
    </message>
    <message>
        <source>It is already cached.</source>
        <translation>该条目已缓存。</translation>
    </message>
    <message>
        <source>Warm up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>A key of another type has this name.</source>
        <translation>已存在其他类型的同名键。</translation>
    </message>
    <message>
        <source>The entry that is cached is too big to replace. Delete it first.</source>
        <translation>已缓存的条目过大，无法替换。请先将其删除。</translation>
    </message>
    <message>
        <source>It has become a key of another type.</source>
        <translation>该键已变为其他类型。</translation>
    </message>
    <message>
        <source>This is its last element, so the key goes too.</source>
        <translation>这是最后一个元素，键也会随之删除。</translation>
    </message>
    <message>
        <source>The key has expired or been deleted, and is not brought back.</source>
        <translation>该键已过期或已删除，不会重新创建。</translation>
    </message>
    <message>
        <source>Write it like 30m, 1h 30m, 7 days, or 90 for seconds.</source>
        <translation>格式如 30m、1h 30m、7 天，或直接写秒数，如 90。</translation>
    </message>
    <message>
        <source>A duration cannot be negative: as an expiry, it would delete at once.</source>
        <translation>时长不能为负：用作过期时间会立即删除键。</translation>
    </message>
    <message>
        <source>In %1, the point may mark thousands or decimals.</source>
        <translation>%1 中的点既可能是千位分隔符，也可能是小数点。</translation>
    </message>
    <message>
        <source>Write whole seconds with digits alone.</source>
        <translation>整数秒请只写数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration.</source>
        <translation>“%1”不是有效的时长。</translation>
    </message>
    <message>
        <source>A duration must be at least a second: an expiry of zero would delete at once.</source>
        <translation>时长至少为 1 秒：过期时间为 0 会立即删除键。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than ten years.</source>
        <translation>“%1”超过了 10 年。</translation>
    </message>
    <message>
        <source>Write it like 1MB, 512 KB, or 2000 for bytes.</source>
        <translation>格式如 1MB、512 KB，或直接写字节数，如 2000。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>“%1”不是有效的大小。</translation>
    </message>
    <message>
        <source>A size must be between one byte and 1,024 TB.</source>
        <translation>大小必须在 1 字节到 1,024 TB 之间。</translation>
    </message>
    <message>
        <source>It must be a whole number from 1 up.</source>
        <translation>必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>The backup needs about %1, but the disk of %2 has only %3 free.</source>
        <translation>备份约需 %1，但 %2 所在的磁盘仅剩 %3。</translation>
    </message>
    <message>
        <source>Make room, purge old backups from the history, or choose fewer keys.</source>
        <translation>请腾出空间、在历史中销毁旧备份，或少选一些键。</translation>
    </message>
    <message>
        <source>This change needs %1, which this user may not run on these keys.</source>
        <translation>此修改需要 %1，而当前账号无权对这些键执行。</translation>
    </message>
    <message>
        <source>Log in as a user with those rights. Nothing has been changed.</source>
        <translation>请换用有这些权限的用户登录。未做任何修改。</translation>
    </message>
    <message>
        <source>This user may not open the key, or it is on another node.</source>
        <translation>当前账号无权打开该键，或该键在其他节点上。</translation>
    </message>
    <message>
        <source>The server does not tell its size.</source>
        <translation>服务器不提供该键的大小。</translation>
    </message>
    <message>
        <source>It is no longer over %1.</source>
        <translation>该键已不再超过 %1。</translation>
    </message>
    <message>
        <source>The server keeps no idle time for it that can be trusted.</source>
        <translation>服务器没有该键可信的空闲时间。</translation>
    </message>
    <message>
        <source>It has been used within the last %1.</source>
        <translation>该键在最近 %1内被使用过。</translation>
    </message>
    <message>
        <source>no expiry</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>idle for %1</source>
        <translation>已空闲 %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Say how long the keys should live.</source>
        <translation>请指定键的过期时间。</translation>
    </message>
    <message>
        <source>Say how long the entries should live.</source>
        <translation>请指定条目的过期时间。</translation>
    </message>
    <message>
        <source>Say how many should stay.</source>
        <translation>请指定要保留的数量。</translation>
    </message>
    <message>
        <source>Delete (UNLINK)</source>
        <translation>删除 (UNLINK)</translation>
    </message>
    <message>
        <source>Delete piece by piece</source>
        <translation>分批删除</translation>
    </message>
    <message>
        <source>Warm up a cache</source>
        <translation>预热缓存</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>续期</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>The scan is not complete, so some of these keys would be missed.</source>
        <translation>扫描不完整，会漏掉其中一些键。</translation>
    </message>
    <message>
        <source>Let a scan finish, or name the keys by a pattern.</source>
        <translation>请先完成一次扫描，或用模式指定键。</translation>
    </message>
    <message>
        <source>Only keys that a layout recognises and that can be read are listed.</source>
        <translation>仅列出布局能识别且可读取的键。</translation>
    </message>
    <message>
        <source>A backup of what is erased stays on this computer for 7 days. You can purge it at the last step.</source>
        <translation>所清除内容的备份会在本机保留 7 天。可在最后一步将其销毁。</translation>
    </message>
    <message>
        <source>Say which keys, with a pattern such as agent:dialogue:*</source>
        <translation>请用模式指定键，如 agent:dialogue:*</translation>
    </message>
    <message>
        <source>A layout file could not be read, so this plan knows nothing of the keys that it describes.</source>
        <translation>有布局文件无法读取，因此本计划未考虑该文件对键的描述。</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>会话 %1</translation>
    </message>
    <message>
        <source>Extend the session…</source>
        <translation>为会话续期…</translation>
    </message>
    <message>
        <source>Trim the dialogue…</source>
        <translation>裁剪对话…</translation>
    </message>
    <message>
        <source>Erase the session…</source>
        <translation>清除会话…</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>The backup journal %1 cannot be used: %2.</source>
        <translation>无法使用撤销日志 %1：%2。</translation>
    </message>
    <message>
        <source>This action&apos;s backup is damaged.</source>
        <translation>此操作的备份已损坏。</translation>
    </message>
    <message>
        <source>Action %1 was applied to %2.</source>
        <translation>操作 %1 是在 %2 上执行的。</translation>
    </message>
    <message>
        <source>Action %1 was applied to another cluster, then at %2.</source>
        <translation>操作 %1 是在另一个集群上执行的，当时的地址为 %2。</translation>
    </message>
    <message>
        <source>It can only be undone there.</source>
        <translation>只能在那里撤销。</translation>
    </message>
    <message>
        <source>Only in part. %1</source>
        <translation>仅部分完成。%1</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>该键已不存在。</translation>
    </message>
    <message>
        <source>It kept changing while it was being backed up.</source>
        <translation>该键在备份期间不断变化。</translation>
    </message>
    <message>
        <source>It can be emptied piece by piece instead.</source>
        <translation>可改为分批清空。</translation>
    </message>
    <message>
        <source>Trim it first.</source>
        <translation>请先裁剪。</translation>
    </message>
    <message>
        <source>A later change to this key was not undone.</source>
        <translation>该键有一项更晚的修改未能撤销。</translation>
    </message>
    <message>
        <source>The application has written this key since. The old one can be restored beside it.</source>
        <translation>应用此后写入过该键。可将旧数据恢复到另一个键名下。</translation>
    </message>
    <message>
        <source>It was deleted or evicted before its expiry. It can be restored under another name.</source>
        <translation>该键在过期前已被删除或淘汰。可恢复到另一个键名下。</translation>
    </message>
    <message>
        <source>Its own expiry has passed meanwhile. It can be restored with a fresh one.</source>
        <translation>该键原本的过期时间已到。可恢复并设置新的过期时间。</translation>
    </message>
    <message>
        <source>The application has changed it since, so it is left as it is.</source>
        <translation>应用此后修改过该内容，因此保持不变。</translation>
    </message>
    <message>
        <source>Restored beside it, as %1.</source>
        <translation>已恢复到另一个键名下：%1。</translation>
    </message>
    <message>
        <source>There was nothing to put back.</source>
        <translation>没有需要恢复的内容。</translation>
    </message>
    <message>
        <source>The backup of action %1 has been purged.</source>
        <translation>操作 %1 的备份已销毁。</translation>
    </message>
    <message>
        <source>The server has restarted or been replaced since action %1.</source>
        <translation>操作 %1 执行之后，服务器已重启或更换。</translation>
    </message>
    <message>
        <source>If it still holds the same data, force the undo.</source>
        <translation>如果其中仍是同一份数据，可强制撤销。</translation>
    </message>
    <message>
        <source>This user may not run scripts that change these keys.</source>
        <translation>当前账号无权运行修改这些键的脚本。</translation>
    </message>
    <message>
        <source>Log in as a user with those rights.</source>
        <translation>请换用有这些权限的用户登录。</translation>
    </message>
    <message>
        <source>The application has made it again since.</source>
        <translation>应用此后已重新创建该键。</translation>
    </message>
    <message>
        <source>It has expired or been deleted since.</source>
        <translation>该键此后已过期或已删除。</translation>
    </message>
    <message>
        <source>The application has changed its expiry again since.</source>
        <translation>应用此后又修改了该键的过期时间。</translation>
    </message>
    <message>
        <source>The parameters are not a JSON object.</source>
        <translation>参数不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The parameters cannot be read. %1</source>
        <translation>无法解析参数。%1</translation>
    </message>
    <message>
        <source>Write them like {&quot;temperature&quot;: 0.2}.</source>
        <translation>格式如 {&quot;temperature&quot;: 0.2}。</translation>
    </message>
    <message>
        <source>It is cached without the white space around the prompt.</source>
        <translation>去掉提示词首尾的空白后可以命中缓存。</translation>
    </message>
    <message>
        <source>It is cached with the parameters %1: 1 and 1.0 give different keys.</source>
        <translation>参数为 %1 时可以命中缓存：1 和 1.0 生成的键不同。</translation>
    </message>
    <message>
        <source>%1 is gone, has just changed or cannot be read.</source>
        <translation>%1 已不存在、刚发生变化或无法读取。</translation>
    </message>
    <message>
        <source>Choose another copy on the Caches page.</source>
        <translation>请在“缓存”页选择其他副本。</translation>
    </message>
    <message>
        <source>It gets the value of %1, which %2 of %3 have.</source>
        <translation>将写入 %1 的值，%3 个副本中有 %2 个是该值。</translation>
    </message>
    <message>
        <source>These may be parts of one value, which are meant to differ.</source>
        <translation>这些键可能是同一个值的各个部分，本就应当不同。</translation>
    </message>
    <message>
        <source>No value is in most of the copies. Choose the right one on the Caches page.</source>
        <translation>没有哪个值在副本中占多数。请在“缓存”页选择正确的副本。</translation>
    </message>
    <message>
        <source>Warm an entry</source>
        <translation>预热条目</translation>
    </message>
    <message>
        <source>Remove from the cache</source>
        <translation>从缓存中移除</translation>
    </message>
    <message>
        <source>Remove the old version</source>
        <translation>移除旧版本</translation>
    </message>
    <message>
        <source>It has been used again since this version was found stale.</source>
        <translation>此版本被判定为过时之后，该键又被使用过。</translation>
    </message>
    <message>
        <source>Spread expiry</source>
        <translation>打散过期时间</translation>
    </message>
    <message>
        <source>Release a lock</source>
        <translation>释放锁</translation>
    </message>
    <message>
        <source>It has another owner now.</source>
        <translation>锁的持有者已变更。</translation>
    </message>
    <message>
        <source>Its owner may still be at work, and is not told. A second worker can then start.</source>
        <translation>持有者可能仍在工作，且不会收到通知。另一个工作进程随后就可能开始执行。</translation>
    </message>
    <message>
        <source>Rewrite copies</source>
        <translation>重写副本</translation>
    </message>
    <message>
        <source>Reset token counters</source>
        <translation>重置 Token 计数器</translation>
    </message>
    <message>
        <source>The limit must be a whole number from 1 up, such as 100000 or 100k.</source>
        <translation>限额必须是不小于 1 的整数，如 100000 或 100k。</translation>
    </message>
    <message>
        <source>It opens a quote that is never closed, so the rest of the file is not read.</source>
        <translation>此行的引号始终未闭合，因此未读取文件的其余部分。</translation>
    </message>
    <message>
        <source>A quoted cell goes on after its closing quote, on line %1. Write a quote inside a cell twice.</source>
        <translation>第 %1 行的单元格在结束引号之后还有内容。单元格内的引号请连写两次。</translation>
    </message>
    <message>
        <source>Line %1 names the column “%2” twice.</source>
        <translation>第 %1 行中，列名“%2”出现了两次。</translation>
    </message>
    <message>
        <source>Remove or rename one of them.</source>
        <translation>请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>The file is not JSON, and its first %1 lines hold no CSV header.</source>
        <translation>文件不是 JSON，前 %1 行中也没有 CSV 表头。</translation>
    </message>
    <message>
        <source>Name the columns prompt, model, params and result, or key and value.</source>
        <translation>请将各列命名为 prompt、model、params 和 result，或 key 和 value。</translation>
    </message>
    <message>
        <source>It has more cells than the header.</source>
        <translation>此行的单元格比表头多。</translation>
    </message>
    <message>
        <source>Put quotes around a cell that holds the delimiter.</source>
        <translation>含有分隔符的单元格请用引号括起来。</translation>
    </message>
    <message>
        <source>Over %1, so it was not compared</source>
        <translation>超过 %1，未比较</translation>
    </message>
    <message>
        <source>cannot be compared</source>
        <translation>无法比较</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>parts, not copies</source>
        <translation>是分段数据，不是副本</translation>
    </message>
    <message>
        <source>%1 differs</source>
        <translation>%1 个不一致</translation>
    </message>
    <message>
        <source>%1 differ</source>
        <translation>%1 个不一致</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺少 %1 个</translation>
    </message>
    <message>
        <source>only one</source>
        <translation>只有一个</translation>
    </message>
    <message>
        <source>all %1 agree</source>
        <translation>%1 个全部一致</translation>
    </message>
    <message>
        <source>%1 not compared</source>
        <translation>%1 个未比较</translation>
    </message>
    <message>
        <source>Its JSON is broken: %1.</source>
        <translation>JSON 格式有误：%1。</translation>
    </message>
    <message>
        <source>Its JSON is broken on line %1: %2.</source>
        <translation>第 %1 行的 JSON 格式有误：%2。</translation>
    </message>
    <message>
        <source>The file ends before its array is closed.</source>
        <translation>数组尚未闭合，文件就已结束。</translation>
    </message>
    <message>
        <source>The file goes on after its array. That part is not read.</source>
        <translation>文件在数组之后还有内容，这部分未读取。</translation>
    </message>
    <message>
        <source>Thread %1 of client %2</source>
        <translation>客户端 %2 的线程 %1</translation>
    </message>
    <message>
        <source>writing</source>
        <translation>写锁</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>读锁</translation>
    </message>
    <message>
        <source>taken %1 times</source>
        <translation>已加锁 %1 次</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Choose the file with the answers.</source>
        <translation>请选择包含回答的文件。</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 超过 %2。</translation>
    </message>
    <message>
        <source>Split it into several files.</source>
        <translation>请拆分成多个文件。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text.</source>
        <translation>%1 不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8; in a spreadsheet, choose “CSV UTF-8”.</source>
        <translation>请另存为 UTF-8；在电子表格软件中请选择“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>以下列未使用：%1。</translation>
    </message>
    <message>
        <source>In %1, first on line %2, the prompt, model or key starts or ends with white space, which counts for the key.</source>
        <translation>有 %1（首次出现在第 %2 行）的 prompt、model 或 key 首尾带有空白，这会影响生成的键名。</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>此行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>Its “key” is empty.</source>
        <translation>“key”为空。</translation>
    </message>
    <message>
        <source>It has no “%1”.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>Its “%1” is not text.</source>
        <translation>“%1”不是文本。</translation>
    </message>
    <message>
        <source>The JSON of its “params” is broken: %1.</source>
        <translation>“params”的 JSON 格式有误：%1。</translation>
    </message>
    <message>
        <source>Its “params” is not a JSON object.</source>
        <translation>“params”不是 JSON 对象。</translation>
    </message>
    <message>
        <source>Its “ttl” cannot be used.</source>
        <translation>“ttl”无效。</translation>
    </message>
    <message>
        <source>Line %1 gives the same key another value.</source>
        <translation>第 %1 行为同一个键指定了不同的值。</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows.</source>
        <translation>%1 超过 %2 行。</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 中没有数据行。</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>The file was left as it is.</source>
        <translation>文件保持原样，未作改动。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space.</source>
        <translation>请检查文件夹权限和剩余空间。</translation>
    </message>
    <message>
        <source>It is larger than 16 MB.</source>
        <translation>文件超过 16 MB。</translation>
    </message>
    <message>
        <source>It has no &quot;format&quot; number.</source>
        <translation>文件缺少“format”版本号。</translation>
    </message>
    <message>
        <source>It was written by a newer Agent Lens.</source>
        <translation>文件由更新版本的 Agent Lens 写入。</translation>
    </message>
    <message>
        <source>it could not be locked</source>
        <translation>无法锁定文件</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 个键</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 个键</translation>
    </message>
    <message>
        <source>%1 session</source>
        <translation>%1 个会话</translation>
    </message>
    <message>
        <source>%1 sessions</source>
        <translation>%1 个会话</translation>
    </message>
    <message>
        <source>%1 message</source>
        <translation>%1 条消息</translation>
    </message>
    <message>
        <source>%1 messages</source>
        <translation>%1 条消息</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>无法获取</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>never expires</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>expired on %1</source>
        <translation>已于 %1 过期</translation>
    </message>
    <message>
        <source>expires in %1, on %2</source>
        <translation>%1后过期（%2）</translation>
    </message>
    <message>
        <source>(empty name)</source>
        <translation>（空名称）</translation>
    </message>
    <message>
        <source>Shrunk: would fit the compact form now</source>
        <translation>已缩小：现在可以使用紧凑编码</translation>
    </message>
    <message>
        <source>Fields have expiries of their own</source>
        <translation>字段有各自的过期时间</translation>
    </message>
    <message>
        <source>Members are text, which is compact only from Redis 7.2</source>
        <translation>成员是文本，从 Redis 7.2 起才能使用紧凑编码</translation>
    </message>
    <message>
        <source>Over %1 elements</source>
        <translation>超过 %1 个元素</translation>
    </message>
    <message>
        <source>A member is over %1 bytes</source>
        <translation>有成员超过 %1 字节</translation>
    </message>
    <message>
        <source>The field %1 is over %2 bytes, and up to %3</source>
        <translation>字段 %1 超过 %2 字节，最长 %3 字节</translation>
    </message>
    <message>
        <source>Any of %1 fields is over %2 bytes</source>
        <translation>%1 个字段中至少有一个超过 %2 字节</translation>
    </message>
    <message>
        <source>Over 1 MB: too large for any compact form</source>
        <translation>超过 1 MB：任何紧凑编码都放不下</translation>
    </message>
    <message>
        <source>Not read, since their size is unavailable</source>
        <translation>无法获取大小，因此未读取</translation>
    </message>
    <message>
        <source>Over %1 elements, or gone since the scan</source>
        <translation>超过 %1 个元素，或扫描后已不存在</translation>
    </message>
    <message>
        <source>Encoding unavailable</source>
        <translation>无法获取编码</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>原因：%1。</translation>
    </message>
    <message>
        <source>The server does not show it to this user.</source>
        <translation>服务器不向当前账号显示该信息。</translation>
    </message>
    <message>
        <source>Its own format</source>
        <translation>专有格式</translation>
    </message>
    <message>
        <source>No limit that Agent Lens knows of decides this encoding.</source>
        <translation>此编码不取决于 Agent Lens 已知的任何上限。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>Dense HyperLogLog</source>
        <translation>稠密 HyperLogLog</translation>
    </message>
    <message>
        <source>It outgrew the sparse form, and stays at 12 KB however much more it counts.</source>
        <translation>已超出稀疏格式的容量，此后无论计数多少都保持 12 KB。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Sparse HyperLogLog</source>
        <translation>稀疏 HyperLogLog</translation>
    </message>
    <message>
        <source>It grows with its count. Past the limit it turns dense, and takes 12 KB for good.</source>
        <translation>大小随计数增长。超过上限后转为稠密格式，此后一直占用 12 KB。</translation>
    </message>
    <message>
        <source>A whole number of up to 64 bits is kept as a number, the cheapest form. Any other text, even 007 or 1.5, is kept as a string.</source>
        <translation>64 位以内的整数按数字存储，最省内存。其他文本（即使是 007 或 1.5）都按字符串存储。</translation>
    </message>
    <message>
        <source>It is short enough to be kept in one piece with its header. The limit of %1 is not known.</source>
        <translation>内容足够短，与对象头存放在同一块内存中。%1 的上限未知。</translation>
    </message>
    <message>
        <source>It is kept apart from its header, which costs a few bytes. The limit of %1 is not known.</source>
        <translation>内容与对象头分开存放，多占几个字节。%1 的上限未知。</translation>
    </message>
    <message>
        <source>It is kept in one piece with its header. Past this limit, which is fixed in %1, it would cost only a few bytes more.</source>
        <translation>内容与对象头存放在同一块内存中。此上限在 %1 中是固定的，超过后也只多占几个字节。</translation>
    </message>
    <message>
        <source>It is short, but was changed in place, as by APPEND, SETRANGE or SETBIT. That costs a few bytes, until the next SET.</source>
        <translation>内容很短，但曾被 APPEND、SETRANGE 或 SETBIT 等命令原地修改。下次 SET 之前会多占几个字节。</translation>
    </message>
    <message>
        <source>With its name it is over the %1 bytes that %2 keeps in one piece. That costs only a few bytes, and there is no further encoding.</source>
        <translation>加上键名后超过了 %2 能存入同一块内存的 %1 字节。这只多占几个字节，编码也不会再变。</translation>
    </message>
    <message>
        <source>It is over the %1 bytes that %2 keeps in one piece. That costs only a few bytes, and there is no further encoding.</source>
        <translation>超过了 %2 能存入同一块内存的 %1 字节。这只多占几个字节，编码也不会再变。</translation>
    </message>
    <message>
        <source>Name and value</source>
        <translation>键名和值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>It outgrew one block of %1 (%2), which costs little. It turns back by itself at half that, and there is no further encoding.</source>
        <translation>已超出单个块的容量（%1，%2），但额外开销很小。缩小到一半时会自动转回，再增大编码也不会变。</translation>
    </message>
    <message>
        <source>Every list on this server is kept in blocks of up to %1 (%2). There is no further encoding.</source>
        <translation>此服务器上的列表都分块存储，每块最多 %1（%2）。编码不会再变。</translation>
    </message>
    <message>
        <source>It fits one block. Past the limit it becomes a chain of blocks, which costs little.</source>
        <translation>一个块即可容纳。超过上限后会变成块的链表，额外开销很小。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>A stream has this one encoding. Its blocks end at %1 or %2, and an approximate trim (MAXLEN ~) drops only whole blocks.</source>
        <translation>Stream 只有这一种编码。每个块以 %1 或 %2 为限，近似裁剪（MAXLEN ~）只会删除整块。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Longest field</source>
        <translation>最长字段</translation>
    </message>
    <message>
        <source>Longest member</source>
        <translation>最长成员</translation>
    </message>
    <message>
        <source>It was made compact under a higher limit, and will not stay so.</source>
        <translation>该键是在上限更高时采用紧凑编码的，之后将无法保持。</translation>
    </message>
    <message>
        <source>It is within both limits. Past either, it takes a larger form, and does not turn back by itself.</source>
        <translation>两项上限都未超过。超过任意一项就会转为更占内存的编码，且不会自动转回。</translation>
    </message>
    <message>
        <source>All its members are whole numbers. Past the limit it becomes a hash table; with one short member of text, it stays compact as a listpack.</source>
        <translation>成员全是整数。超过上限后会转为哈希表；若加入一个较短的文本成员，则转为 listpack，仍是紧凑编码。</translation>
    </message>
    <message>
        <source>All its members are whole numbers. Past the limit, or with one member of text, it becomes a hash table many times as large.</source>
        <translation>成员全是整数。超过上限或加入一个文本成员后，会转为大好几倍的哈希表。</translation>
    </message>
    <message>
        <source>It would fit the compact form now, but Redis does not turn a key back by itself.</source>
        <translation>现在已可以使用紧凑编码，但 Redis 不会自动转回。</translation>
    </message>
    <message>
        <source>On this server only a set of whole numbers can be compact. From Redis 7.2, a small set of text is too.</source>
        <translation>在此服务器上，只有整数集合能使用紧凑编码。从 Redis 7.2 起，较小的文本集合也可以。</translation>
    </message>
    <message>
        <source>It has too many elements for the compact form. There is no further encoding.</source>
        <translation>元素太多，无法使用紧凑编码。编码不会再变。</translation>
    </message>
    <message>
        <source>A member is too long for the compact form. There is no further encoding.</source>
        <translation>有成员太长，无法使用紧凑编码。编码不会再变。</translation>
    </message>
    <message>
        <source>The field %1 is too long for the compact form. There is no further encoding.</source>
        <translation>字段 %1 太长，无法使用紧凑编码。编码不会再变。</translation>
    </message>
    <message>
        <source>It is within the limits, but its fields have expiries of their own.</source>
        <translation>未超过上限，但其字段有各自的过期时间。</translation>
    </message>
    <message>
        <source>It has few enough elements for the compact form, so one is or was too long, or it was once larger.</source>
        <translation>元素数量未超过紧凑编码的上限，因此原因只能是：有元素过长或曾经过长，或者该键曾经更大。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Short string</source>
        <translation>短字符串</translation>
    </message>
    <message>
        <source>Separate block</source>
        <translation>独立内存块</translation>
    </message>
    <message>
        <source>Compact</source>
        <comment>an encoding</comment>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Compact, with field expiries</source>
        <translation>紧凑，带字段过期时间</translation>
    </message>
    <message>
        <source>Compact integers</source>
        <translation>紧凑整数</translation>
    </message>
    <message>
        <source>Hash table</source>
        <translation>哈希表</translation>
    </message>
    <message>
        <source>Skip list</source>
        <translation>跳表</translation>
    </message>
    <message>
        <source>Chain of compact blocks</source>
        <translation>紧凑块链表</translation>
    </message>
    <message>
        <source>Tree of compact blocks</source>
        <translation>紧凑块树</translation>
    </message>
    <message>
        <source>The local server, %1, has no compact form for these keys.</source>
        <translation>本地服务器（%1）没有适用于这些键的紧凑编码。</translation>
    </message>
    <message>
        <source>Every step is kept as a checkpoint, which repeats the conversation so far. If you never go back to earlier steps, keep only the last.</source>
        <translation>每一步都会保存为一个检查点，其中重复存放着此前的全部对话。如果从不回溯到之前的步骤，只保留最后一个即可。</translation>
    </message>
    <message>
        <source>These keys expire only if the library is given a TTL. Pass it at every place where the application sets up the store; one place without it is enough to leave keys for ever.</source>
        <translation>只有给库传入 TTL，这些键才会过期。请在应用每一处初始化存储的地方都传入；只要漏掉一处，就会留下永不过期的键。</translation>
    </message>
    <message>
        <source>These keys expire only if the library is given a TTL. Check that setting at every place where the application sets up the store.</source>
        <translation>只有给库传入 TTL，这些键才会过期。请在应用每一处初始化存储的地方检查此配置。</translation>
    </message>
    <message>
        <source>Find where the application writes these keys, and give every SET the TTL. A SET without one also clears the TTL that the key had, unless it says KEEPTTL.</source>
        <translation>找到应用写入这些键的代码，给每个 SET 都带上 TTL。不带 TTL 的 SET 还会清除键原有的 TTL，除非指定了 KEEPTTL。</translation>
    </message>
    <message>
        <source>Find where the application writes these keys, and send EXPIRE in one MULTI with each write. A write to a key that has just expired makes it anew, without a TTL.</source>
        <translation>找到应用写入这些键的代码，把 EXPIRE 和每次写入放进同一个 MULTI。向刚过期的键写入会重新创建该键，且不带 TTL。</translation>
    </message>
    <message>
        <source>Open the session to see what filled it: a loop of tool calls needs a limit on its steps, and a large result should be stored elsewhere.</source>
        <translation>打开会话，看看是什么占满了它：循环的工具调用需要限制步数，较大的结果应存放到别处。</translation>
    </message>
    <message>
        <source>Then keep only the newest messages, after each write.</source>
        <translation>然后在每次写入后只保留最新的消息。</translation>
    </message>
    <message>
        <source>If this is a queue, its consumers have stopped or cannot keep up, and a trim would drop waiting work. If it is a log, follow each push with LTRIM.</source>
        <translation>如果这是队列，说明消费者已停止或处理不过来，裁剪会丢掉待处理的任务。如果是日志，请在每次推入后执行 LTRIM。</translation>
    </message>
    <message>
        <source>A stream keeps its entries after they are read and acknowledged. Trim it as you add to it, to more than its consumers ever fall behind.</source>
        <translation>Stream 的条目在读取并确认后仍会保留。请在添加时裁剪，保留的条数要大于消费者可能落后的最大条数。</translation>
    </message>
    <message>
        <source>Remove the lowest scores after each ZADD. If the scores are times, remove by age with ZREMRANGEBYSCORE.</source>
        <translation>每次 ZADD 之后移除分值最低的成员。如果分值是时间，请用 ZREMRANGEBYSCORE 按时间移除。</translation>
    </message>
    <message>
        <source>A TTL covers the whole key, so one that is always written to never loses its old entries. Split it by day or by id, and give each part a TTL.</source>
        <translation>TTL 作用于整个键，因此一直在写入的键永远不会丢弃旧条目。请按日期或 ID 拆分，并给每一部分设置 TTL。</translation>
    </message>
    <message>
        <source>Compress or split the value, or keep it outside Redis and store only where it is.</source>
        <translation>压缩或拆分这个值，或把它存放在 Redis 之外，只保存其位置。</translation>
    </message>
    <message>
        <source>The library keeps these keys for ever unless it is given a TTL, such as this one of a day.</source>
        <translation>除非传入 TTL（如这里的一天），否则该库会永久保留这些键。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not checked in full. %2</source>
        <translation>“%1”未能完整检查。%2</translation>
    </message>
    <message>
        <source>at least %1 entries unread</source>
        <translation>至少 %1 条未读</translation>
    </message>
    <message>
        <source>%1 entry unread</source>
        <translation>%1 条未读</translation>
    </message>
    <message>
        <source>%1 entries unread</source>
        <translation>%1 条未读</translation>
    </message>
    <message>
        <source>%1, the first for %2</source>
        <translation>%1，最早一条已等待 %2</translation>
    </message>
    <message>
        <source>%1 unacknowledged, one for %2</source>
        <translation>%1 条未确认，其中一条已等待 %2</translation>
    </message>
    <message>
        <source>Group %1: %2</source>
        <translation>消费者组 %1：%2</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between clauses</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>%1 groups are behind. %2</source>
        <translation>%1 个消费者组有积压。%2</translation>
    </message>
    <message>
        <source>Stream backlog</source>
        <translation>Stream 积压</translation>
    </message>
    <message>
        <source>Work is waiting: entries that no consumer has read, or that one took and never acknowledged. Redis does not hand those out again by itself, and a trim would lose them.</source>
        <translation>有任务在等待：这些条目没有消费者读取，或读取后一直未确认。Redis 不会自动重新投递，裁剪则会使它们丢失。</translation>
    </message>
    <message>
        <source>Check that the consumers run and call XACK. Let them take over stalled entries with XAUTOCLAIM, and remove a group that nobody uses with XGROUP DESTROY.</source>
        <translation>检查消费者是否在运行并调用了 XACK。让它们用 XAUTOCLAIM 接管停滞的条目，并用 XGROUP DESTROY 删除无人使用的消费者组。</translation>
    </message>
    <message>
        <source>%1 entry of %2, unused for at least %3 while %4 is in use</source>
        <translation>%2 的 %1 个条目至少 %3未被使用，而 %4 正在使用中</translation>
    </message>
    <message>
        <source>%1 entries of %2, unused for at least %3 while %4 is in use</source>
        <translation>%2 的 %1 个条目至少 %3未被使用，而 %4 正在使用中</translation>
    </message>
    <message>
        <source>Old cache versions were not checked: this server does not show when keys were used.</source>
        <translation>未检查旧版本缓存：此服务器不提供键的使用时间。</translation>
    </message>
    <message>
        <source>%1 entries, %2 of this cache, expire within a minute of %3</source>
        <translation>%1 个条目（占此缓存的 %2）将在 %3 起的一分钟内过期</translation>
    </message>
    <message>
        <source>The copies of only %1 hot keys were compared.</source>
        <translation>只比较了 %1 个热键的副本。</translation>
    </message>
    <message>
        <source>Of %1 copies: %2</source>
        <translation>%1 个副本中：%2</translation>
    </message>
    <message>
        <source>Stale cache version</source>
        <translation>旧版本缓存</translation>
    </message>
    <message>
        <source>The application has moved on to a newer version, so nothing asks for these entries. They take memory until they expire.</source>
        <translation>应用已改用新版本，这些条目不会再被请求，但过期前会一直占用内存。</translation>
    </message>
    <message>
        <source>Keep cache TTLs short, or delete the old version&apos;s keys as the last step of a release.</source>
        <translation>缓存的 TTL 不宜过长，或在发布的最后一步删除旧版本的键。</translation>
    </message>
    <message>
        <source>Expiry wave</source>
        <translation>集中过期</translation>
    </message>
    <message>
        <source>When they all expire, every request misses the cache at once and goes to the model: a stampede.</source>
        <translation>它们一起过期时，所有请求会同时未命中缓存并涌向模型，即缓存雪崩。</translation>
    </message>
    <message>
        <source>Add a random 0–10% to each TTL, above all when warming the cache.</source>
        <translation>给每个 TTL 随机增加 0–10%，预热缓存时尤其需要。</translation>
    </message>
    <message>
        <source>Hot key copies disagree</source>
        <translation>热键副本不一致</translation>
    </message>
    <message>
        <source>Each request reads a copy at random, so the same question gets different answers, or none.</source>
        <translation>每个请求随机读取一个副本，因此同一个问题会得到不同的回答，甚至没有回答。</translation>
    </message>
    <message>
        <source>Write every copy on each update, with the same value and TTL, and retry those that fail.</source>
        <translation>每次更新都用相同的值和 TTL 写入所有副本，并重试失败的写入。</translation>
    </message>
    <message>
        <source>One set holds %1 ids</source>
        <translation>一个集合存有 %1 个 ID</translation>
    </message>
    <message>
        <source>%1 sets hold up to %2 ids each</source>
        <translation>%1 个集合，每个最多存有 %2 个 ID</translation>
    </message>
    <message>
        <source>%1, in %2; counted by HyperLogLog, they would take %3</source>
        <translation>%1，占 %2；改用 HyperLogLog 计数只需 %3</translation>
    </message>
    <message>
        <source>Large counting set</source>
        <translation>计数集合过大</translation>
    </message>
    <message>
        <source>A set keeps every id, at some 50 bytes each. If it is only ever counted, that is wasted.</source>
        <translation>集合会保存每个 ID，每个约占 50 字节。如果只用来计数，就是浪费。</translation>
    </message>
    <message>
        <source>If you need only the count, use PFADD and PFCOUNT: at most 12 KB, with a standard error of 0.81%. Keep the set if you ask who is in it, or remove members.</source>
        <translation>如果只需要数量，请使用 PFADD 和 PFCOUNT：最多 12 KB，标准误差 0.81%。如果需要查询有哪些成员或删除成员，则保留集合。</translation>
    </message>
    <message>
        <source>%1, which costs about %2 (computed, not measured)</source>
        <translation>%1，约多占 %2（计算值，未实测）</translation>
    </message>
    <message>
        <source>%1, which costs about %2 (measured with %3)</source>
        <translation>%1，约多占 %2（用 %3 实测）</translation>
    </message>
    <message>
        <source>%1 (default limits assumed)</source>
        <translation>%1（按默认上限推算）</translation>
    </message>
    <message>
        <source>%1 key has shrunk, but keeps its large encoding</source>
        <translation>%1 个键已缩小，但仍使用非紧凑编码</translation>
    </message>
    <message>
        <source>%1 keys have shrunk, but keep their large encoding</source>
        <translation>%1 个键已缩小，但仍使用非紧凑编码</translation>
    </message>
    <message>
        <source>The field %1 is over %2 bytes in %3 of these hashes</source>
        <translation>这些哈希中，有 %3 存在字段 %1 超过 %2 字节的情况</translation>
    </message>
    <message>
        <source>%1 of %2 sampled keys hold Java objects: %3, which would be %4 as JSON</source>
        <translation>抽样的 %2 个键中有 %1 个存放 Java 对象：共 %3，改用 JSON 则为 %4</translation>
    </message>
    <message>
        <source>Wasteful encoding</source>
        <translation>编码浪费内存</translation>
    </message>
    <message>
        <source>Redis keeps a small collection in a compact form. One long value or too many elements turn it into a form several times as large, and it never turns back by itself.</source>
        <translation>Redis 用紧凑编码存储较小的哈希、集合等。只要有一个值过长或元素过多，就会转为大好几倍的编码，且不会自动转回。</translation>
    </message>
    <message>
        <source>Keep long values in keys of their own, or raise the limit (hash-max-listpack-value) if they are only a little over it.</source>
        <translation>把较长的值存入单独的键；如果只是略微超出，也可以调高上限（hash-max-listpack-value）。</translation>
    </message>
    <message>
        <source>Heavy serialization</source>
        <translation>序列化开销大</translation>
    </message>
    <message>
        <source>Java&apos;s own serializer writes class names into every value, and only Java can read them back.</source>
        <translation>Java 自带的序列化会把类名写入每个值，而且只有 Java 能读取。</translation>
    </message>
    <message>
        <source>Give RedisTemplate a StringRedisSerializer for keys and fields, and a JSON serializer for values.</source>
        <translation>为 RedisTemplate 的键和字段配置 StringRedisSerializer，值则使用 JSON 序列化器。</translation>
    </message>
    <message>
        <source>%1 key never expires; the other %2 do</source>
        <translation>%1 个键永不过期；其余 %2 会过期</translation>
    </message>
    <message>
        <source>%1 keys never expire; the other %2 do</source>
        <translation>%1 个键永不过期；其余 %2 会过期</translation>
    </message>
    <message>
        <source>%1 key never expires; the usual lifetime is %2</source>
        <translation>%1 个键永不过期；通常的有效期为 %2</translation>
    </message>
    <message>
        <source>%1 keys never expire; the usual lifetime is %2</source>
        <translation>%1 个键永不过期；通常的有效期为 %2</translation>
    </message>
    <message>
        <source>%1 key never expires; %2 ago, most of this family did</source>
        <translation>%1 个键永不过期；%2前，此键族的大多数键都会过期</translation>
    </message>
    <message>
        <source>%1 keys never expire; %2 ago, most of this family did</source>
        <translation>%1 个键永不过期；%2前，此键族的大多数键都会过期</translation>
    </message>
    <message>
        <source>%1 key will outlive the rest of its session</source>
        <translation>%1 个键会在所属会话的其余部分过期后残留</translation>
    </message>
    <message>
        <source>%1 keys will outlive the rest of their sessions</source>
        <translation>%1 个键会在所属会话的其余部分过期后残留</translation>
    </message>
    <message>
        <source>%1 empty answer (__NULL__) is kept for over %2</source>
        <translation>%1 个空值标记（__NULL__）的保留时间超过 %2</translation>
    </message>
    <message>
        <source>%1 empty answers (__NULL__) are kept for over %2</source>
        <translation>%1 个空值标记（__NULL__）的保留时间超过 %2</translation>
    </message>
    <message>
        <source>Missing expiry</source>
        <translation>缺少过期时间</translation>
    </message>
    <message>
        <source>These keys stay for ever, so memory only grows. Under a volatile-* policy they cannot be evicted either.</source>
        <translation>这些键会永久保留，内存只增不减。在 volatile-* 策略下，它们也无法被淘汰。</translation>
    </message>
    <message>
        <source>Set the TTL together with the write: SET with EX, or the write and EXPIRE in one MULTI. A plain SET clears a TTL, and a crash between two separate commands leaves none.</source>
        <translation>写入的同时设置 TTL：使用带 EX 的 SET，或把写入和 EXPIRE 放进同一个 MULTI。普通的 SET 会清除 TTL；分两条命令发送时，中途崩溃也会导致没有 TTL。</translation>
    </message>
    <message>
        <source>Uneven expiry</source>
        <translation>过期时间不一致</translation>
    </message>
    <message>
        <source>Part of each of these sessions expires and part never does. What remains is useless, and may confuse a user who comes back.</source>
        <translation>这些会话都是一部分会过期，另一部分永不过期。残留的数据没有用处，还可能让再次来访的用户感到困惑。</translation>
    </message>
    <message>
        <source>Give every key of a session a TTL, and renew them all on each write.</source>
        <translation>给会话的每个键都设置 TTL，并在每次写入时一起续期。</translation>
    </message>
    <message>
        <source>Stuck lock</source>
        <translation>锁不会自动释放</translation>
    </message>
    <message>
        <source>If its owner has died, nobody can ever take this lock, and the cache entry that it guards is never rebuilt.</source>
        <translation>如果持有者已崩溃，就再也没有人能获取这把锁，它保护的缓存条目也永远不会重建。</translation>
    </message>
    <message>
        <source>Take locks with SET key owner NX EX seconds, for longer than the slowest model call: 35 s for a 30 s call.</source>
        <translation>用 SET key owner NX EX seconds 加锁，时长要超过最慢的模型调用，例如 30 秒的调用设为 35 秒。</translation>
    </message>
    <message>
        <source>%1 lock has no expiry</source>
        <translation>%1 把锁没有过期时间</translation>
    </message>
    <message>
        <source>%1 locks have no expiry</source>
        <translation>%1 把锁没有过期时间</translation>
    </message>
    <message>
        <source>Stuck quota</source>
        <translation>配额无法重置</translation>
    </message>
    <message>
        <source>The count never starts again, so once these users reach the limit they are blocked for good.</source>
        <translation>计数永远不会清零，这些用户一旦达到限额就会被永久拦截。</translation>
    </message>
    <message>
        <source>In the limiter&apos;s script, set the TTL whenever the counter has none, and not only when it is new.</source>
        <translation>在限流脚本中，只要计数器没有 TTL 就设置，而不是只在新建时设置。</translation>
    </message>
    <message>
        <source>%1 token counter has no expiry</source>
        <translation>%1 个 Token 计数器没有过期时间</translation>
    </message>
    <message>
        <source>%1 token counters have no expiry</source>
        <translation>%1 个 Token 计数器没有过期时间</translation>
    </message>
    <message>
        <source>Lasting null</source>
        <translation>空值缓存过久</translation>
    </message>
    <message>
        <source>The cache goes on answering &quot;there is nothing&quot; long after the back end may have something.</source>
        <translation>后端可能早已有了数据，缓存却仍在回答“没有结果”。</translation>
    </message>
    <message>
        <source>Give the __NULL__ marker a short TTL of its own, such as 60 s.</source>
        <translation>为 __NULL__ 标记单独设置较短的 TTL，例如 60 秒。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Sizes were not checked: %1.</source>
        <translation>未检查大小：%1。</translation>
    </message>
    <message>
        <source>Not checked: %1 that this user may not look at.</source>
        <translation>未检查：当前账号无权查看的 %1。</translation>
    </message>
    <message>
        <source>Memory, eviction and connections were not checked: INFO does not give them.</source>
        <translation>未检查内存、淘汰和连接：INFO 未提供这些信息。</translation>
    </message>
    <message>
        <source>Slow commands may have been missed. %1</source>
        <translation>可能遗漏了慢命令。%1</translation>
    </message>
    <message>
        <source>This server</source>
        <translation>此服务器</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>Memory is at %1, and %2 went to make room in the last minute</source>
        <translation>内存已用 %1，最近一分钟为腾出空间淘汰了 %2</translation>
    </message>
    <message>
        <source>Memory is at %1, and at the limit writes are refused</source>
        <translation>内存已用 %1，达到上限后将拒绝写入</translation>
    </message>
    <message>
        <source>Memory is at %1, and at the limit keys are evicted</source>
        <translation>内存已用 %1，达到上限后将淘汰键</translation>
    </message>
    <message>
        <source>In use: %1. Turned away in the last minute: %2</source>
        <translation>已用连接：%1。最近一分钟拒绝：%2</translation>
    </message>
    <message>
        <source>In use: %1. Turned away since the server started: %2</source>
        <translation>已用连接：%1。服务器启动以来拒绝：%2</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>已用连接：%1</translation>
    </message>
    <message>
        <source>One key takes %1</source>
        <translation>单个键占 %1</translation>
    </message>
    <message>
        <source>%1 of %2 lookups in %3 found their key</source>
        <translation>%3内共 %2 次查询，命中率 %1</translation>
    </message>
    <message>
        <source>Memory is short</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>At its limit a server either evicts keys, which takes time and loses data, or refuses writes.</source>
        <translation>达到上限后，服务器要么淘汰键（既耗时又丢数据），要么拒绝写入。</translation>
    </message>
    <message>
        <source>Mend the other findings, the largest saving first, and give every session and cache key an expiry. If all the data is needed and the machine has room, raise the limit.</source>
        <translation>先处理其他问题，从释放内存最多的开始，并给每个会话键和缓存键设置过期时间。如果数据都需要保留且机器还有余量，请调高上限。</translation>
    </message>
    <message>
        <source>Connections are short</source>
        <translation>连接数不足</translation>
    </message>
    <message>
        <source>At maxclients the server turns new connections away, which applications see as timeouts.</source>
        <translation>达到 maxclients 后，服务器会拒绝新连接，在应用看来就是超时。</translation>
    </message>
    <message>
        <source>Share one bounded pool in each process, and close what you open. Raise the limit only if all those connections are in use.</source>
        <translation>每个进程共用一个有上限的连接池，用完的连接及时关闭。只有这些连接确实都在使用时才调高上限。</translation>
    </message>
    <message>
        <source>Slow commands</source>
        <translation>慢命令</translation>
    </message>
    <message>
        <source>Redis runs one command at a time, so every client waits for a slow one. KEYS walks all keys, and gets slower as they grow.</source>
        <translation>Redis 一次只执行一条命令，所有客户端都要等待慢命令。KEYS 会遍历所有键，键越多越慢。</translation>
    </message>
    <message>
        <source>Use SCAN or an index in place of KEYS. Read collections in ranges or with HSCAN, delete with UNLINK, and keep scripts short.</source>
        <translation>用 SCAN 或索引代替 KEYS。元素较多的键按范围或用 HSCAN 读取，用 UNLINK 删除，脚本尽量简短。</translation>
    </message>
    <message>
        <source>Hot key</source>
        <translation>热键</translation>
    </message>
    <message>
        <source>One key lives on one node and is served by one thread, however many nodes there are.</source>
        <translation>无论有多少节点，一个键都只位于一个节点，由一个线程处理。</translation>
    </message>
    <message>
        <source>Keep its value in the application&apos;s memory for a few seconds. On a cluster, write it to ten copies, key:shard:0 to key:shard:9, and read one at random.</source>
        <translation>在应用的内存中把它的值缓存几秒。在集群上，可写入 key:shard:0 到 key:shard:9 十个副本，随机读取其中一个。</translation>
    </message>
    <message>
        <source>Low hit rate</source>
        <translation>命中率低</translation>
    </message>
    <message>
        <source>Each miss of a cache is a call to the model or a tool. The figure covers every lookup on the server, also those for sessions that are new.</source>
        <translation>缓存每未命中一次，就要调用一次模型或工具。此数字涵盖服务器上的所有查询，包括对新会话的查询。</translation>
    </message>
    <message>
        <source>Normalise prompts before hashing them, keep answers for longer, and warm the cache with the commonest questions.</source>
        <translation>计算哈希前先规范化提示词，延长回答的保留时间，并用最常见的问题预热缓存。</translation>
    </message>
    <message>
        <source>The policy %1 can evict %2</source>
        <translation>策略 %1 可能淘汰 %2</translation>
    </message>
    <message>
        <source>Can be evicted</source>
        <translation>可能被淘汰</translation>
    </message>
    <message>
        <source>An evicted lock lets a second worker in, and an evicted counter starts a user&apos;s quota again. A volatile policy does not protect them, since they carry expiries.</source>
        <translation>锁被淘汰会让第二个工作进程进入，计数器被淘汰会让用户的配额重新计算。它们带有过期时间，所以 volatile 策略也保护不了。</translation>
    </message>
    <message>
        <source>Keep locks and counters on a server of their own that evicts nothing, apart from the caches.</source>
        <translation>把锁和计数器与缓存分开，放在一台不淘汰键的独立服务器上。</translation>
    </message>
    <message>
        <source>Untouched for over %1: %2</source>
        <translation>超过 %1未被访问：%2</translation>
    </message>
    <message>
        <source>Idle keys were not checked: a replica does not see reads made on its primary.</source>
        <translation>未检查空闲键：从节点看不到主节点上的读取。</translation>
    </message>
    <message>
        <source>Idle keys were not checked: this server shows no idle times.</source>
        <translation>未检查空闲键：此服务器不提供空闲时间。</translation>
    </message>
    <message>
        <source>Sessions (%1)</source>
        <translation>会话（%1）</translation>
    </message>
    <message>
        <source>Idle keys</source>
        <translation>空闲键</translation>
    </message>
    <message>
        <source>Nothing has read or written these for a long time, and they still take memory.</source>
        <translation>这些键很久没有被读写，却仍占用内存。</translation>
    </message>
    <message>
        <source>Give them a TTL no longer than they stay useful.</source>
        <translation>给它们设置 TTL，不要超过实际有用的时长。</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 100.</source>
        <translation>请输入 1 到 100 的整数。</translation>
    </message>
    <message>
        <source>A key is big over</source>
        <translation>大键：大小超过</translation>
    </message>
    <message>
        <source>A key is idle after</source>
        <translation>空闲键：未访问超过</translation>
    </message>
    <message>
        <source>Most members in a ranking</source>
        <translation>排行榜的成员数上限</translation>
    </message>
    <message>
        <source>Most members in a counting set</source>
        <translation>计数集合的成员数上限</translation>
    </message>
    <message>
        <source>Longest life of __NULL__</source>
        <translation>__NULL__ 的最长保留时间</translation>
    </message>
    <message>
        <source>A pending stream entry is old after</source>
        <translation>Stream 积压：待确认超过</translation>
    </message>
    <message>
        <source>Keys that make an expiry wave</source>
        <translation>集中过期：键数达到</translation>
    </message>
    <message>
        <source>Memory is tight from</source>
        <translation>内存紧张：使用率达到</translation>
    </message>
    <message>
        <source>Connections are tight from</source>
        <translation>连接紧张：使用率达到</translation>
    </message>
    <message>
        <source>The hit rate is low under</source>
        <translation>命中率低：低于</translation>
    </message>
    <message>
        <source>A hot key&apos;s share of the traffic</source>
        <translation>热键：流量占比达到</translation>
    </message>
    <message>
        <source>A command is slow from (ms)</source>
        <translation>慢命令：耗时达到（毫秒）</translation>
    </message>
    <message>
        <source>%1 entry points at a key that is gone</source>
        <translation>%1 个条目指向已不存在的键</translation>
    </message>
    <message>
        <source>%1 entries point at keys that are gone</source>
        <translation>%1 个条目指向已不存在的键</translation>
    </message>
    <message>
        <source>%1 ranked memory has no text</source>
        <translation>%1 条记忆有排名但没有文本</translation>
    </message>
    <message>
        <source>%1 ranked memories have no text</source>
        <translation>%1 条记忆有排名但没有文本</translation>
    </message>
    <message>
        <source>%1 memory&apos;s text has no rank</source>
        <translation>%1 条记忆有文本但没有排名</translation>
    </message>
    <message>
        <source>%1 memories&apos; texts have no rank</source>
        <translation>%1 条记忆有文本但没有排名</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>孤立数据</translation>
    </message>
    <message>
        <source>A rank or an index entry that leads nowhere takes the place of something real, and a text that nothing leads to is never read.</source>
        <translation>已无对应数据的排名或索引条目会挤占有效数据的位置，而没有任何引用的文本永远不会被读取。</translation>
    </message>
    <message>
        <source>Write, trim and delete both sides in one MULTI, and give them the same TTL.</source>
        <translation>在同一个 MULTI 中写入、裁剪和删除两边的数据，并设置相同的 TTL。</translation>
    </message>
    <message>
        <source>%1 are over %2, and take %3</source>
        <translation>%1超过 %2，共占 %3</translation>
    </message>
    <message>
        <source>One key takes %1, which is %2 of the memory in keys</source>
        <translation>单个键占 %1，是所有键内存的 %2</translation>
    </message>
    <message>
        <source>%1 dialogue is past its window of %2, at %3</source>
        <translation>%1 段对话超出了 %2 条的窗口，已有 %3 条</translation>
    </message>
    <message>
        <source>%1 dialogues are past their window of %2; the longest is at %3</source>
        <translation>%1 段对话超出了 %2 条的窗口，最长的已有 %3 条</translation>
    </message>
    <message>
        <source>%1 ranking has grown to %2 members</source>
        <translation>%1 个排行榜已增长到 %2 个成员</translation>
    </message>
    <message>
        <source>%1 rankings have grown to as many as %2 members</source>
        <translation>%1 个排行榜过大，最多的已有 %2 个成员</translation>
    </message>
    <message>
        <source>; a typical one has %1</source>
        <translation>；通常为 %1 个</translation>
    </message>
    <message>
        <source>Big key</source>
        <translation>大键</translation>
    </message>
    <message>
        <source>Redis runs one command at a time. Reading, deleting or expiring a big key makes every other client wait.</source>
        <translation>Redis 一次只执行一条命令。读取、删除大键或大键过期时，其他客户端都得等待。</translation>
    </message>
    <message>
        <source>Trim collections as you write them, split large values, and delete with UNLINK instead of DEL.</source>
        <translation>边写入边裁剪，拆分较大的值，删除时用 UNLINK 代替 DEL。</translation>
    </message>
    <message>
        <source>Untrimmed dialogue</source>
        <translation>对话未裁剪</translation>
    </message>
    <message>
        <source>Messages past the window cost memory, and tokens too if the application sends them all to the model.</source>
        <translation>超出窗口的消息会占用内存；如果应用把它们全部发给模型，还会消耗 Token。</translation>
    </message>
    <message>
        <source>Trim with each write: LTRIM after LPUSH, or XADD with MAXLEN. With ~, a stream keeps up to a hundred entries more.</source>
        <translation>每次写入时都裁剪：LPUSH 之后执行 LTRIM，或使用带 MAXLEN 的 XADD。加上 ~ 时，Stream 最多会多保留一百条。</translation>
    </message>
    <message>
        <source>Unbounded ranking</source>
        <translation>排行榜无限增长</translation>
    </message>
    <message>
        <source>Only the top of a ranking is ever read, but every member costs memory, and each write renews the TTL of them all.</source>
        <translation>排行榜只有前几名会被读取，但每个成员都占用内存，而且每次写入都会为所有成员续期。</translation>
    </message>
    <message>
        <source>After ZADD, keep the top N with ZREMRANGEBYRANK key 0 -(N+1), and delete the texts of the members that go.</source>
        <translation>ZADD 之后用 ZREMRANGEBYRANK key 0 -(N+1) 保留前 N 名，并删除被移除成员的文本。</translation>
    </message>
    <message>
        <source>%1 cannot be read. A figure in it is missing or impossible.</source>
        <translation>无法读取 %1。其中有数值缺失或不合理。</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>grew, or is new</source>
        <translation>增长或新增</translation>
    </message>
    <message>
        <source>grew %1×</source>
        <translation>增至 %1 倍</translation>
    </message>
    <message>
        <source>grew %1</source>
        <translation>增长 %1</translation>
    </message>
    <message>
        <source>shrank, or went</source>
        <translation>缩小或消失</translation>
    </message>
    <message>
        <source>shrank %1</source>
        <translation>缩小 %1</translation>
    </message>
    <message>
        <source>appeared</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>went</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>The total did not change in %1.</source>
        <translation>总量在 %1内没有变化。</translation>
    </message>
    <message>
        <source>The memory in keys went from %1 to %2 in %3.</source>
        <translation>键占用的内存在 %3内从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Keys went from %1 to %2 in %3.</source>
        <translation>键数在 %3内从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The family %1 accounts for %2, and its key %3 for %4.</source>
        <translation>键族“%1”变化了 %2，其中键 %3 变化了 %4。</translation>
    </message>
    <message>
        <source>The family %1 accounts for %2.</source>
        <translation>键族“%1”变化了 %2。</translation>
    </message>
    <message>
        <source>It has %1 more keys that never expire.</source>
        <translation>其中永不过期的键增加了 %1 个。</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>%1 and %2 like it</source>
        <translation>%1 及另外 %2 个类似键族</translation>
    </message>
    <message>
        <source>unnamed clients at %1</source>
        <translation>%1 上的未命名客户端</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>The agent forgets the intent and the details that it had collected.</source>
        <translation>智能体会忘记用户意图和已收集的信息。</translation>
    </message>
    <message>
        <source>The agent forgets the conversation in the middle of it.</source>
        <translation>智能体会在对话中途忘记之前的内容。</translation>
    </message>
    <message>
        <source>The agent loses memories, or keeps their ranks without their texts.</source>
        <translation>智能体会丢失记忆，或只剩排名而没有文本。</translation>
    </message>
    <message>
        <source>A miss: the model or the tool is called again.</source>
        <translation>缓存未命中：会再次调用模型或工具。</translation>
    </message>
    <message>
        <source>A second worker gets a lock that is still held.</source>
        <translation>锁仍被持有，却被另一个工作进程获取。</translation>
    </message>
    <message>
        <source>The user&apos;s count starts again from zero.</source>
        <translation>用户的计数从零重新开始。</translation>
    </message>
    <message>
        <source>Sessions lose a part, and may no longer load.</source>
        <translation>会话丢失一部分，可能无法再加载。</translation>
    </message>
    <message>
        <source>The key is gone, as if it had been deleted.</source>
        <translation>键会消失，如同被删除。</translation>
    </message>
    <message>
        <source>Those used longest ago go first.</source>
        <translation>最久未使用的键最先淘汰。</translation>
    </message>
    <message>
        <source>Those used least often go first.</source>
        <translation>使用频率最低的键最先淘汰。</translation>
    </message>
    <message>
        <source>Those written longest ago go first.</source>
        <translation>最久未写入的键最先淘汰。</translation>
    </message>
    <message>
        <source>Those closest to their expiry go first, which means locks.</source>
        <translation>最快过期的键最先淘汰，锁首当其冲。</translation>
    </message>
    <message>
        <source>They are picked at random.</source>
        <translation>淘汰的键是随机选取的。</translation>
    </message>
    <message>
        <source>The eviction policy is unavailable</source>
        <translation>无法获取淘汰策略</translation>
    </message>
    <message>
        <source>It comes from INFO, which this server does not give to this user, or not in full.</source>
        <translation>淘汰策略来自 INFO，而此服务器未向当前账号提供 INFO，或提供得不完整。</translation>
    </message>
    <message>
        <source>This user may not see whether these keys expire.</source>
        <translation>当前账号无权查看这些键是否会过期。</translation>
    </message>
    <message>
        <source>Kept. Writes to it fail once nothing is left to evict.</source>
        <translation>保留。没有键可淘汰时，写入会失败。</translation>
    </message>
    <message>
        <source>Kept.</source>
        <translation>保留。</translation>
    </message>
    <message>
        <source>Nothing is evicted, because there is no memory limit</source>
        <translation>未设置内存上限，不会淘汰任何键</translation>
    </message>
    <message>
        <source>The server grows until its machine swaps, or the system ends it. Its policy, %1, applies only once it has a limit.</source>
        <translation>服务器的内存会一直增长，直到机器开始使用交换分区，或进程被系统终止。淘汰策略 %1 只在设置上限后才生效。</translation>
    </message>
    <message>
        <source>Set a limit that leaves the machine room for snapshots, for example:</source>
        <translation>请设置上限，并为快照留出机器内存，例如：</translation>
    </message>
    <message>
        <source>Nothing is evicted: at %1, writes are refused</source>
        <translation>不会淘汰任何键：达到 %1 时拒绝写入</translation>
    </message>
    <message>
        <source>Under noeviction every key is safe. When the server is full, the application gets OOM errors for new messages and cache entries, while reads still work.</source>
        <translation>在 noeviction 策略下，所有键都不会被淘汰。服务器内存满后，应用写入新消息和缓存条目时会收到 OOM 错误，读取不受影响。</translation>
    </message>
    <message>
        <source>At %1, any key can be evicted</source>
        <translation>达到 %1 时，任何键都可能被淘汰</translation>
    </message>
    <message>
        <source>At %1, any key with an expiry can be evicted</source>
        <translation>达到 %1 时，任何有过期时间的键都可能被淘汰</translation>
    </message>
    <message>
        <source>The policy is %1.</source>
        <translation>淘汰策略为 %1。</translation>
    </message>
    <message>
        <source>Keys without an expiry stay; once only they are left, writes are refused.</source>
        <translation>没有过期时间的键会保留；只剩这些键时，将拒绝写入。</translation>
    </message>
    <message>
        <source>Locks and counters carry expiries, so no volatile policy protects them. Keep them on a server of their own, apart from the caches, with:</source>
        <translation>锁和计数器都带有过期时间，任何 volatile 策略都保护不了。请把它们与缓存分开，放到单独的服务器上，并配置：</translation>
    </message>
    <message>
        <source>no lookups</source>
        <translation>没有查询</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Somebody else&apos;s HOTKEYS session is running or has results, and is left alone.</source>
        <translation>他人的 HOTKEYS 统计正在运行或留有结果，因此未作干预。</translation>
    </message>
    <message>
        <source>Under the policy %1, it does not count uses.</source>
        <translation>在 %1 策略下，服务器不统计访问次数。</translation>
    </message>
    <message>
        <source>%1 of the time spent on commands</source>
        <translation>命令总耗时的 %1</translation>
    </message>
    <message>
        <source>roughly %1 of recent uses of keys</source>
        <translation>近期键访问量的约 %1</translation>
    </message>
    <message>
        <source>%1 of all uses of keys</source>
        <translation>键访问总量的 %1</translation>
    </message>
    <message>
        <source>Shares of the time spent on commands in %1, over all databases (HOTKEYS). Families count only the keys that it ranked.</source>
        <translation>%1内各键占命令总耗时的比例，涵盖所有数据库（HOTKEYS）。键族只统计上榜的键。</translation>
    </message>
    <message>
        <source>Rough shares of recent uses, from the counter that the server keeps for each key (OBJECT FREQ).</source>
        <translation>近期访问量的大致占比，来自服务器为每个键维护的计数器（OBJECT FREQ）。</translation>
    </message>
    <message>
        <source>Shares of %1 uses of keys in %2 (MONITOR). Only key names were kept.</source>
        <translation>在 %2内 %1 次键访问中的占比（MONITOR）。只保留了键名。</translation>
    </message>
    <message>
        <source>Agent Lens was reading keys meanwhile, so measure again before trusting this.</source>
        <translation>期间 Agent Lens 也在读取键，请重新测量后再下结论。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>This user may not run %1.</source>
        <translation>当前账号无权执行 %1。</translation>
    </message>
    <message>
        <source>This server does not offer %1.</source>
        <translation>此服务器不支持 %1。</translation>
    </message>
    <message>
        <source>%1 connection</source>
        <translation>%1 个连接</translation>
    </message>
    <message>
        <source>%1 connections</source>
        <translation>%1 个连接</translation>
    </message>
    <message>
        <source>%1 of %2 connections (%3) besides Agent Lens&apos;s own</source>
        <translation>除 Agent Lens 自身外有 %1 个连接，上限 %2（%3）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>With fragmentation</source>
        <translation>含内存碎片</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Other clients</source>
        <translation>其他客户端</translation>
    </message>
    <message>
        <source>With Agent Lens</source>
        <translation>含 Agent Lens</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1（%2内）</translation>
    </message>
    <message>
        <source>Keys evicted and expired</source>
        <translation>淘汰和过期的键</translation>
    </message>
    <message>
        <source>%1 evicted</source>
        <translation>淘汰 %1</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>Round trip from here</source>
        <translation>本机往返延迟</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返延迟</translation>
    </message>
    <message>
        <source>Unavailable: this server does not give INFO to this user.</source>
        <translation>无法获取：此服务器未向当前账号提供 INFO。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>No other client has looked up a key yet.</source>
        <translation>还没有其他客户端查询过键。</translation>
    </message>
    <message>
        <source>Measured whenever Agent Lens is not reading keys itself.</source>
        <translation>仅在 Agent Lens 自身不读取键时测量。</translation>
    </message>
    <message>
        <source>%1 uses %2, and the others %3 on average: look for a big key or a crowded hash tag.</source>
        <translation>%1 占用 %2，其他节点平均 %3：请排查大键或键过于集中的哈希标签。</translation>
    </message>
    <message>
        <source>%1 serves %2, and the others %3 on average: look for a hot key.</source>
        <translation>%1 的命令量为 %2，其他节点平均 %3：请排查热键。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a command on a family of keys</comment>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1 call took %2, at %3</source>
        <translation>%1 次调用，耗时 %2，发生于 %3</translation>
    </message>
    <message>
        <source>%1 calls took up to %2, the last at %3</source>
        <translation>%1 次调用，最长耗时 %2，最近一次在 %3</translation>
    </message>
    <message>
        <source>The slow log is switched off.</source>
        <translation>慢日志已关闭。</translation>
    </message>
    <message>
        <source>The slow log keeps only commands over %1.</source>
        <translation>慢日志只记录耗时超过 %1的命令。</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>A problem at %1, but no longer: %2.</source>
        <translation>%1 时有问题，现已消失：%2。</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>很可能的原因：%1</translation>
    </message>
    <message>
        <source>Possible cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>It was last seen over a minute ago, so it may be over.</source>
        <translation>最近一次出现已是一分钟之前，可能已经恢复。</translation>
    </message>
    <message>
        <source>The server is fine: look at the client</source>
        <translation>服务器正常：请排查客户端</translation>
    </message>
    <message>
        <source>What could be checked is fine: look at the client</source>
        <translation>能检查的项目均正常：请排查客户端</translation>
    </message>
    <message>
        <source>Lettuce, Spring&apos;s default, sends everything down one connection unless it is given a pool, so one slow or blocking call holds up the rest. With any client, look for a pool that is used up, a blocked event loop, and pauses for garbage collection.</source>
        <translation>Spring 默认使用的 Lettuce 在未配置连接池时，所有命令都走同一个连接，一次慢调用或阻塞调用就会拖住其余调用。无论哪种客户端，都请排查连接池耗尽、事件循环阻塞和垃圾回收停顿。</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未检查：%1</translation>
    </message>
    <message>
        <source>%1 on it took %2</source>
        <translation>对其执行 %1 耗时 %2</translation>
    </message>
    <message>
        <source>it takes %1</source>
        <translation>占%1</translation>
    </message>
    <message>
        <source>%1, which reads its type, averages %2</source>
        <translation>读取该类型的 %1 命令平均耗时 %2</translation>
    </message>
    <message>
        <source>replies average %1</source>
        <translation>响应的平均大小为 %1</translation>
    </message>
    <message>
        <source>That is from an earlier reading.</source>
        <translation>这是较早读取的数据。</translation>
    </message>
    <message>
        <source>Big keys</source>
        <translation>大键</translation>
    </message>
    <message>
        <source>Sizes are unavailable: %1.</source>
        <translation>无法获取大小：%1。</translation>
    </message>
    <message>
        <source>The scan has not seen every key.</source>
        <translation>扫描未覆盖所有键。</translation>
    </message>
    <message>
        <source>The scan found none over %1, but replies average %2</source>
        <translation>扫描未发现超过 %1 的键，但响应的平均大小为 %2</translation>
    </message>
    <message>
        <source>a key that has grown since the scan</source>
        <translation>有键在扫描之后变大</translation>
    </message>
    <message>
        <source>Scan again to find it, then check again.</source>
        <translation>请重新扫描找出该键，再重新检查。</translation>
    </message>
    <message>
        <source>No keys were found</source>
        <translation>未找到任何键</translation>
    </message>
    <message>
        <source>The scan %1 ago found none over %2; the biggest took %3</source>
        <translation>%1前的扫描未发现超过 %2 的键；最大的为 %3</translation>
    </message>
    <message>
        <source>%1 takes %2, and %3</source>
        <translation>%1 占用 %2，%3</translation>
    </message>
    <message>
        <source>%1 key is over %2: %3, at %4. It was not seen holding up the server</source>
        <translation>%1 个键超过 %2：%3，大小 %4。未发现它阻塞服务器</translation>
    </message>
    <message>
        <source>%1 keys are over %2; the biggest is %3, at %4. None was seen holding up the server</source>
        <translation>%1 个键超过 %2，最大的是 %3，大小 %4。未发现它们阻塞服务器</translation>
    </message>
    <message>
        <source>a big key is holding up the server</source>
        <translation>大键正在阻塞服务器</translation>
    </message>
    <message>
        <source>a big key</source>
        <translation>大键</translation>
    </message>
    <message>
        <source>While Redis reads, deletes or expires it, every other client waits. Trim or delete it now, and have the application trim as it writes and read in ranges.</source>
        <translation>Redis 读取、删除该键或处理其过期时，其他客户端都要等待。请立即裁剪或删除该键，并让应用边写入边裁剪、按范围读取。</translation>
    </message>
    <message>
        <source>KEYS is walking the whole database</source>
        <translation>KEYS 正在遍历整个数据库</translation>
    </message>
    <message>
        <source>slow %1 commands</source>
        <translation>缓慢的 %1 命令</translation>
    </message>
    <message>
        <source>Every client waits while KEYS looks at each key. Replace it with SCAN, or keep the names that you look for in a set.</source>
        <translation>KEYS 逐个检查键时，所有客户端都要等待。请改用 SCAN，或把要查找的键名存入一个集合。</translation>
    </message>
    <message>
        <source>Redis runs one command at a time, so every client waits for these. Have each do less: smaller ranges and batches, shorter scripts, UNLINK in place of DEL.</source>
        <translation>Redis 一次只执行一条命令，所有客户端都要等待这些命令。请减少每条命令的工作量：缩小范围和批次，缩短脚本，用 UNLINK 代替 DEL。</translation>
    </message>
    <message>
        <source>%1, from %2: %3</source>
        <translation>%1，来自 %2：%3</translation>
    </message>
    <message>
        <source>In %1 of watching, calls of %2: %3, averaging %4</source>
        <translation>观察的 %1内，%2 调用了 %3 次，平均耗时 %4</translation>
    </message>
    <message>
        <source>the server&apos;s machine keeps pausing it</source>
        <translation>所在机器频繁让服务器停顿</translation>
    </message>
    <message>
        <source>Commands with next to nothing to do are slow only while the server is kept from running. Look for a CPU limit on its container, other work on its machine, and swapping.</source>
        <translation>几乎没有工作量的命令，只有在服务器得不到运行机会时才会变慢。请排查容器的 CPU 限制、机器上的其他负载，以及交换分区的使用情况。</translation>
    </message>
    <message>
        <source>None since the clean-up; %1 before it took over %2</source>
        <translation>清理之后没有再出现；清理之前有 %1 次耗时超过 %2</translation>
    </message>
    <message>
        <source>Only simple commands, on keys that are small now, took over %1 in the last %2 (%3)</source>
        <translation>最近 %2内，耗时超过 %1的只有简单命令（%3 次），涉及的键目前都很小</translation>
    </message>
    <message>
        <source>None over %1 in the last %2</source>
        <translation>最近 %2内没有耗时超过 %1的命令</translation>
    </message>
    <message>
        <source>No command averaged over %1 in %2 of watching</source>
        <translation>观察的 %2内，没有命令的平均耗时超过 %1</translation>
    </message>
    <message>
        <source>the server is running out of connections</source>
        <translation>服务器的连接数即将耗尽</translation>
    </message>
    <message>
        <source>New connections are turned away at the limit. Share one bounded pool in each process, and close what you open. Raise the limit only if all those connections are in use.</source>
        <translation>达到上限后，新连接会被拒绝。请在每个进程内共用一个有上限的连接池，连接用完即关。只有这些连接确实都在使用时，才调高上限。</translation>
    </message>
    <message>
        <source>INFO does not give the number of connections and their limit.</source>
        <translation>INFO 未提供连接数及其上限。</translation>
    </message>
    <message>
        <source>%1, and new ones are being turned away</source>
        <translation>%1，且正在拒绝新连接</translation>
    </message>
    <message>
        <source>%1. Most are from %2</source>
        <translation>%1。多数来自 %2</translation>
    </message>
    <message>
        <source>INFO does not give the memory in use.</source>
        <translation>INFO 未提供已用内存。</translation>
    </message>
    <message>
        <source>%1, and writes are being refused</source>
        <translation>%1，且正在拒绝写入</translation>
    </message>
    <message>
        <source>%1, and keys are being evicted</source>
        <translation>%1，且正在淘汰键</translation>
    </message>
    <message>
        <source>memory is full</source>
        <translation>内存已满</translation>
    </message>
    <message>
        <source>memory is nearly full</source>
        <translation>内存将满</translation>
    </message>
    <message>
        <source>At its limit this server refuses writes, and clients that retry them time out.</source>
        <translation>此服务器达到上限后会拒绝写入，不断重试的客户端就会超时。</translation>
    </message>
    <message>
        <source>At its limit this server has to evict keys before it can take each write.</source>
        <translation>此服务器达到上限后，每次写入前都必须先淘汰键。</translation>
    </message>
    <message>
        <source>Free memory, the largest saving first, or raise the limit if the machine has room.</source>
        <translation>请释放内存，从能释放最多的一项做起；如果机器还有余量，也可调高上限。</translation>
    </message>
    <message>
        <source>the server is not answering</source>
        <translation>服务器无响应</translation>
    </message>
    <message>
        <source>%1 from this computer</source>
        <translation>从本机测得 %1</translation>
    </message>
    <message>
        <source>even a PING is slow</source>
        <translation>连 PING 都很慢</translation>
    </message>
    <message>
        <source>From the server&apos;s own machine it should take under 1 ms, so the server or its machine is overloaded. If this address is a tunnel, the figure is the tunnel&apos;s instead.</source>
        <translation>在服务器所在的机器上测量应低于 1 毫秒，因此服务器或该机器已过载。如果此地址是隧道，测得的则是隧道的延迟。</translation>
    </message>
    <message>
        <source>From a desk, that measures the desk&apos;s link. Beside the application, redis-cli --latency should show under 1 ms.</source>
        <translation>在办公电脑上测得的是这台电脑的网络延迟。在应用所在的机器上运行 redis-cli --latency，结果应低于 1 毫秒。</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>热键</translation>
    </message>
    <message>
        <source>Agent Lens was reading keys meanwhile.</source>
        <translation>期间 Agent Lens 也在读取键。</translation>
    </message>
    <message>
        <source>No key was in use</source>
        <translation>没有键被访问</translation>
    </message>
    <message>
        <source>No key stands out in the traffic</source>
        <translation>没有访问量突出的键</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 占%2</translation>
    </message>
    <message>
        <source>%1, as measured %2 ago</source>
        <translation>%1（%2前测得）</translation>
    </message>
    <message>
        <source>one hot key</source>
        <translation>单个热键</translation>
    </message>
    <message>
        <source>All those calls queue for one thread of one node. Keep the value in the application&apos;s memory for a few seconds. On a cluster, write it to ten copies, key:shard:0 to key:shard:9, and read one at random.</source>
        <translation>这些调用全都在一个节点的一个线程上排队。请在应用内存中将该值缓存几秒。在集群中，可写入 key:shard:0 到 key:shard:9 共十个副本，读取时随机选一个。</translation>
    </message>
    <message>
        <source>%1, with no limit</source>
        <translation>%1，无上限</translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1 / %2（%3）</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Stopped before anything was read</source>
        <translation>尚未读取任何内容就已停止</translation>
    </message>
    <message>
        <source>%1 of %2 · scroll for more</source>
        <translation>%1 / %2 · 滚动查看更多</translation>
    </message>
    <message>
        <source>The first %1 · scroll for more</source>
        <translation>前 %1 · 滚动查看更多</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 个匹配项</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 个匹配项</translation>
    </message>
    <message>
        <source>Partial: open the large parts to search in them</source>
        <translation>不完整：较大的部分需打开后再搜索</translation>
    </message>
    <message>
        <source>%1 · searched all %2</source>
        <translation>%1 · 已搜索全部 %2</translation>
    </message>
    <message>
        <source>Searching: %1 in %2</source>
        <translation>正在搜索：%1（已搜索 %2）</translation>
    </message>
    <message>
        <source>Partial: %1 in %2</source>
        <translation>不完整：%1（已搜索 %2）</translation>
    </message>
    <message>
        <source>There is no object or array here to list.</source>
        <translation>这里没有可列出的对象或数组。</translation>
    </message>
    <message>
        <source>This object has %1 fields. Listing them would hold up the server.</source>
        <translation>此对象有 %1 个字段，全部列出会阻塞服务器。</translation>
    </message>
    <message>
        <source>Large. Choose it to see it.</source>
        <translation>内容较大，选中即可查看。</translation>
    </message>
    <message>
        <source>A long text</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>Masked. It opens once it is revealed.</source>
        <translation>已脱敏，显示原文后才能打开。</translation>
    </message>
    <message>
        <source>Too large to show here. Press Enter to open it.</source>
        <translation>内容太大，无法在此显示。按 Enter 打开。</translation>
    </message>
    <message>
        <source>This field %1.</source>
        <translation>此字段%1。</translation>
    </message>
    <message>
        <source>Pending entry</source>
        <translation>待确认条目</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>已等待</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>投递次数</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>This entry is no longer in the stream.</source>
        <translation>此条目已不在 Stream 中。</translation>
    </message>
    <message>
        <source>This has changed or moved since it was listed.</source>
        <translation>此项在列出之后已被修改或移动。</translation>
    </message>
    <message>
        <source>Refresh the key.</source>
        <translation>请刷新此键。</translation>
    </message>
    <message>
        <source>“%1” is not a score.</source>
        <translation>“%1”不是有效的分值。</translation>
    </message>
    <message>
        <source>“%1” is neither an entry&apos;s id nor a time such as 2026-12-31 18:30.</source>
        <translation>“%1”既不是条目 ID，也不是 2026-12-31 18:30 这样的时间。</translation>
    </message>
    <message>
        <source>String</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Sorted set</source>
        <translation>有序集合</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>The key has expired or been removed since it was opened.</source>
        <translation>此键在打开后已过期或被删除。</translation>
    </message>
    <message>
        <source>The key has another type now.</source>
        <translation>此键的类型已改变。</translation>
    </message>
    <message>
        <source>Refresh it.</source>
        <translation>请刷新。</translation>
    </message>
    <message>
        <source>size in memory unavailable</source>
        <translation>无法获取内存占用</translation>
    </message>
    <message>
        <source>%1 in memory</source>
        <translation>占用内存 %1</translation>
    </message>
    <message>
        <source>%1 byte</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 field</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>%1 entry</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>%1 member</source>
        <translation>%1 个成员</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>%1 个成员</translation>
    </message>
    <message>
        <source>%1 item</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>%1 never</source>
        <translation>%1 永久</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Open folder of %1</source>
        <translation>已展开的文件夹，含 %1</translation>
    </message>
    <message>
        <source>Closed folder of %1</source>
        <translation>已折叠的文件夹，含 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 in the list</source>
        <translation>列表中的 %1</translation>
    </message>
    <message>
        <source>%1 selected rows</source>
        <translation>选中的 %1 行</translation>
    </message>
    <message>
        <source>The scan was not complete, so some of these keys would be missed.</source>
        <translation>扫描不完整，会遗漏其中一些键。</translation>
    </message>
    <message>
        <source>Let a scan finish and select them again, or name the keys by a pattern.</source>
        <translation>请等扫描完成后重新选择，或用模式指定这些键。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树形</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>解码后</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Reading and decoding…</source>
        <translation>正在读取并解码…</translation>
    </message>
    <message>
        <source>Type the number of a bit, from 0.</source>
        <translation>请输入位的序号，从 0 开始。</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>正在搜索：%1</translation>
    </message>
    <message>
        <source>Partial: no match in the first %1</source>
        <translation>不完整：已搜索 %1，没有匹配项</translation>
    </message>
    <message>
        <source>No more, up to the end</source>
        <translation>已到末尾，没有更多匹配项</translation>
    </message>
    <message>
        <source>No match in all %1</source>
        <translation>全部 %1 中没有匹配项</translation>
    </message>
    <message>
        <source>Copied this page</source>
        <translation>已复制本页</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>Not in the last scan</source>
        <translation>不在上次扫描结果中</translation>
    </message>
    <message>
        <source>Not scanned yet</source>
        <translation>尚未扫描</translation>
    </message>
    <message>
        <source>more</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 分钟</translation>
    </message>
    <message>
        <source>10 min</source>
        <translation>10 分钟</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>1 d</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>later</source>
        <translation>更晚</translation>
    </message>
    <message>
        <source>%1: click to list them</source>
        <translation>%1：点击列出</translation>
    </message>
    <message>
        <source>some denied</source>
        <translation>部分无权限</translation>
    </message>
    <message>
        <source>all expire</source>
        <translation>都会过期</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Waiting for the server… %1 of about %2</source>
        <translation>正在等待服务器… %1 / 约 %2</translation>
    </message>
    <message>
        <source>Scanning… %1 of about %2</source>
        <translation>正在扫描… %1 / 约 %2</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>not complete: %1</source>
        <translation>不完整：%1</translation>
    </message>
    <message>
        <source>Stopped at %1 of about %2</source>
        <translation>已停止于 %1 / 约 %2</translation>
    </message>
    <message>
        <source>Stopped at %1 of about %2, to save memory; scan a narrower pattern</source>
        <translation>为节省内存，已停止于 %1 / 约 %2；请用范围更小的模式扫描</translation>
    </message>
    <message>
        <source>The scan failed after %1</source>
        <translation>扫描 %1后失败</translation>
    </message>
    <message>
        <source>totals are estimates</source>
        <translation>总量为估算值</translation>
    </message>
    <message>
        <source>only keys matching %1</source>
        <translation>仅限匹配 %1 的键</translation>
    </message>
    <message>
        <source>ranked by length, since %1</source>
        <translation>按长度排序，原因：%1</translation>
    </message>
    <message>
        <source>sizes are unavailable: %1</source>
        <translation>无法获取大小：%1</translation>
    </message>
    <message>
        <source>this user may not look at %1</source>
        <translation>当前账号无权查看其中 %1</translation>
    </message>
    <message>
        <source>The pattern is empty.</source>
        <translation>模式为空。</translation>
    </message>
    <message>
        <source>A pattern can have at most %1 placeholders.</source>
        <translation>一个模式最多只能有 %1 个占位符。</translation>
    </message>
    <message>
        <source>Two placeholders need something between them.</source>
        <translation>两个占位符之间必须有其他字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number above zero.</source>
        <translation>“%1”必须是大于零的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known field.</source>
        <translation>“%1”不是已知字段。</translation>
    </message>
    <message>
        <source>Write &quot;translations&quot; like this: %1</source>
        <translation>请这样写“translations”：%1</translation>
    </message>
    <message>
        <source>A dialogue&apos;s pattern needs {session}.</source>
        <translation>对话的模式必须包含 {session}。</translation>
    </message>
    <message>
        <source>The shape &quot;list&quot; is a list, a stream, or a hash whose &quot;round&quot; names two fields.</source>
        <translation>结构“list”适用于列表、Stream，或由“round”指定两个字段的哈希。</translation>
    </message>
    <message>
        <source>The shape &quot;id-list&quot; is a list with a &quot;target&quot; that has {member}.</source>
        <translation>结构“id-list”适用于列表，且“target”必须包含 {member}。</translation>
    </message>
    <message>
        <source>This shape needs the type string, json or hash.</source>
        <translation>此结构要求类型为 string、json 或 hash。</translation>
    </message>
    <message>
        <source>An &quot;ambiguous&quot; pattern needs {session} and a &quot;session_field&quot;.</source>
        <translation>标为“ambiguous”的模式需要 {session} 和“session_field”。</translation>
    </message>
    <message>
        <source>A layout needs a &quot;name&quot; and a list of &quot;keys&quot;.</source>
        <translation>布局需要“name”和“keys”列表。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot be used. Another file has the name &quot;%2&quot;.</source>
        <translation>无法使用 %1。另一个文件已使用名称“%2”。</translation>
    </message>
    <message>
        <source>[text]</source>
        <translation>[文本]</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未统计</translation>
    </message>
    <message>
        <source>The scan failed</source>
        <translation>扫描失败</translation>
    </message>
    <message>
        <source>The scan was stopped</source>
        <translation>扫描已停止</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>无法获取</translation>
    </message>
    <message>
        <source>The server refuses INFO</source>
        <translation>服务器拒绝执行 INFO</translation>
    </message>
    <message>
        <source>in keys</source>
        <translation>键的占用</translation>
    </message>
    <message>
        <source>Limit unknown without INFO</source>
        <translation>没有 INFO，上限未知</translation>
    </message>
    <message>
        <source>No limit is set (maxmemory)</source>
        <translation>未设置上限（maxmemory）</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>%1, and full in about %2</source>
        <translation>%1，约 %2后用满</translation>
    </message>
    <message>
        <source>%1 of the limit (maxmemory)</source>
        <translation>占上限（maxmemory）的 %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>截至目前</translation>
    </message>
    <message>
        <source>Still counting</source>
        <translation>仍在统计</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>或更多</translation>
    </message>
    <message>
        <source>In the part that was scanned</source>
        <translation>仅限已扫描的部分</translation>
    </message>
    <message>
        <source>No conversations here</source>
        <translation>这里没有对话</translation>
    </message>
    <message>
        <source>Stored by %1 framework</source>
        <translation>由 %1 个框架存储</translation>
    </message>
    <message>
        <source>Stored by %1 frameworks</source>
        <translation>由 %1 个框架存储</translation>
    </message>
    <message>
        <source>Estimated from %1 of them</source>
        <translation>根据其中 %1 估算</translation>
    </message>
    <message>
        <source>Not complete: %1</source>
        <translation>不完整：%1</translation>
    </message>
    <message>
        <source>Only those of one pattern</source>
        <translation>仅限匹配某个模式的键</translation>
    </message>
    <message>
        <source>This database is empty</source>
        <translation>此数据库为空</translation>
    </message>
    <message>
        <source>All counted, in %1 family</source>
        <translation>已全部统计，共 %1 个键族</translation>
    </message>
    <message>
        <source>All counted, in %1 families</source>
        <translation>已全部统计，共 %1 个键族</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>没有键</translation>
    </message>
    <message>
        <source>Denied to this user</source>
        <translation>当前账号无权限</translation>
    </message>
    <message>
        <source>of keys</source>
        <translation>的键</translation>
    </message>
    <message>
        <source>%1 key has no TTL</source>
        <translation>%1 个键没有 TTL</translation>
    </message>
    <message>
        <source>%1 keys have no TTL</source>
        <translation>%1 个键没有 TTL</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>Measured between scans</source>
        <translation>在不扫描时测量</translation>
    </message>
    <message>
        <source>No lookups</source>
        <translation>没有查询</translation>
    </message>
    <message>
        <source>Nobody read a key in %1</source>
        <translation>%1内没有键被读取</translation>
    </message>
    <message>
        <source>of lookups</source>
        <translation>的查询</translation>
    </message>
    <message>
        <source>Found their key, over %1</source>
        <translation>命中（最近 %1）</translation>
    </message>
    <message>
        <source>a cluster of %1 primaries</source>
        <translation>集群，%1 个主节点</translation>
    </message>
    <message>
        <source>a replica</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>up for %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>%1 other client</source>
        <translation>另有 %1 个客户端</translation>
    </message>
    <message>
        <source>%1 other clients</source>
        <translation>另有 %1 个客户端</translation>
    </message>
    <message>
        <source>Redis report: %1</source>
        <translation>Redis 报告：%1</translation>
    </message>
    <message>
        <source>Not checked for problems</source>
        <translation>未检查问题</translation>
    </message>
    <message>
        <source>database %1</source>
        <translation>数据库 %1</translation>
    </message>
    <message>
        <source>Scanned on %1 %2 · %3</source>
        <translation>扫描于 %1 %2 · %3</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Frees about</source>
        <translation>约可释放</translation>
    </message>
    <message>
        <source>%1, as they expire</source>
        <translation>%1，随过期逐步释放</translation>
    </message>
    <message>
        <source>Most worth doing</source>
        <translation>最值得处理</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>键族</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>What the keys are</source>
        <translation>键的构成</translation>
    </message>
    <message>
        <source>What the memory is made of</source>
        <translation>内存的构成</translation>
    </message>
    <message>
        <source>Frameworks found</source>
        <translation>发现的框架</translation>
    </message>
    <message>
        <source>No agent data was found in this database.</source>
        <translation>此数据库中未发现智能体数据。</translation>
    </message>
    <message>
        <source>No agent data was found in the part that was scanned.</source>
        <translation>已扫描的部分中未发现智能体数据。</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Keys that expire within</source>
        <translation>键的剩余时间分布（区间上限）</translation>
    </message>
    <message>
        <source>Keys of a size up to</source>
        <translation>键的大小分布（区间上限）</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>有何影响</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>如何修改</translation>
    </message>
    <message>
        <source>One key can be in several findings, so their savings do not add up.</source>
        <translation>同一个键可能涉及多个问题，因此可释放的内存不能直接相加。</translation>
    </message>
    <message>
        <source>Not every key&apos;s content was checked, because on this server reading a key resets its idle clock.</source>
        <translation>在此服务器上读取键会重置其空闲计时，因此没有检查所有键的内容。</translation>
    </message>
    <message>
        <source>Findings, worst first</source>
        <translation>发现的问题（严重的在前）</translation>
    </message>
    <message>
        <source>Action: %1, which frees about %2.</source>
        <translation>操作：%1，约可释放 %2。</translation>
    </message>
    <message>
        <source>Action: %1.</source>
        <translation>操作：%1。</translation>
    </message>
    <message>
        <source>The setting to change: %1</source>
        <translation>需要修改的配置：%1</translation>
    </message>
    <message>
        <source>Not every key was checked, so there may be more.</source>
        <translation>没有检查所有键，实际可能更多。</translation>
    </message>
    <message>
        <source>Credentials and personal data in names are masked.</source>
        <translation>名称中的凭据和个人信息已脱敏。</translation>
    </message>
    <message>
        <source>Names are not masked.</source>
        <translation>名称未脱敏。</translation>
    </message>
    <message>
        <source>Made by Agent Lens %1. It holds figures and the names of keys, and no stored value. %2 A figure marked ≈ is an estimate.</source>
        <translation>由 Agent Lens %1 生成。报告只含统计数字和键名，不含任何存储的值。%2标有 ≈ 的数字为估算值。</translation>
    </message>
    <message>
        <source>%1 smaller family</source>
        <translation>%1 个较小的键族</translation>
    </message>
    <message>
        <source>%1 smaller families</source>
        <translation>%1 个较小的键族</translation>
    </message>
    <message>
        <source>Longest keys</source>
        <translation>最长的键</translation>
    </message>
    <message>
        <source>Biggest keys</source>
        <translation>最大的键</translation>
    </message>
    <message>
        <source>%1 critical problem</source>
        <translation>%1 个严重问题</translation>
    </message>
    <message>
        <source>%1 critical problems</source>
        <translation>%1 个严重问题</translation>
    </message>
    <message>
        <source>%1 warning</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>%1, nothing critical</source>
        <translation>%1，没有严重问题</translation>
    </message>
    <message>
        <source>%1 in what was checked</source>
        <translation>已检查的部分有 %1</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No problems in what was checked</source>
        <translation>已检查的部分没有问题</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>[secret]</source>
        <translation>[敏感信息]</translation>
    </message>
    <message>
        <source>[e-mail]</source>
        <translation>[邮箱]</translation>
    </message>
    <message>
        <source>[phone]</source>
        <translation>[电话]</translation>
    </message>
    <message>
        <source>[card]</source>
        <translation>[卡号]</translation>
    </message>
    <message>
        <source>[ID number]</source>
        <translation>[证件号]</translation>
    </message>
    <message>
        <source>[personal]</source>
        <translation>[个人信息]</translation>
    </message>
    <message>
        <source>SSH tunnel</source>
        <translation>SSH 隧道</translation>
    </message>
    <message>
        <source>Open through %1.</source>
        <translation>已通过 %1 建立。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 有响应。</translation>
    </message>
    <message>
        <source>The certificate&apos;s issuer and name are verified.</source>
        <translation>证书的颁发者和名称已通过验证。</translation>
    </message>
    <message>
        <source>The primary of %1 is found.</source>
        <translation>已找到 %1 的主节点。</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>None is needed.</source>
        <translation>无需登录。</translation>
    </message>
    <message>
        <source>Logged in as %1.</source>
        <translation>已以 %1 的身份登录。</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>This server has no %1.</source>
        <translation>此服务器不支持 %1。</translation>
    </message>
    <message>
        <source>Lists of keys and sessions (they still open by their full name)</source>
        <translation>键列表和会话列表（仍可按完整名称打开）</translation>
    </message>
    <message>
        <source>Types and values</source>
        <translation>类型和值</translation>
    </message>
    <message>
        <source>Expiry times</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>The content of strings</source>
        <translation>字符串的内容</translation>
    </message>
    <message>
        <source>The content of lists</source>
        <translation>列表的内容</translation>
    </message>
    <message>
        <source>The content of hashes</source>
        <translation>哈希的内容</translation>
    </message>
    <message>
        <source>Sizes in bytes</source>
        <translation>字节大小</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Idle times</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>The version, memory in use and health figures</source>
        <translation>版本、已用内存和健康指标</translation>
    </message>
    <message>
        <source>The server&apos;s encoding limits (the defaults are assumed)</source>
        <translation>服务器的编码上限（按默认值推算）</translation>
    </message>
    <message>
        <source>Connected clients</source>
        <translation>已连接的客户端</translation>
    </message>
    <message>
        <source>Some of the keys</source>
        <translation>部分键</translation>
    </message>
    <message>
        <source>This user is limited to certain key patterns.</source>
        <translation>当前账号只能访问特定模式的键。</translation>
    </message>
    <message>
        <source>Reading a value without resetting its idle time</source>
        <translation>读取值而不重置其空闲时间</translation>
    </message>
    <message>
        <source>That needs Redis 7.2 or later, and the right to run CLIENT NO-TOUCH.</source>
        <translation>需要 Redis 7.2 或更高版本，以及执行 CLIENT NO-TOUCH 的权限。</translation>
    </message>
    <message>
        <source>Changes and their undo</source>
        <translation>修改及撤销</translation>
    </message>
    <message>
        <source>Without it, the other rights to change cannot be tried.</source>
        <translation>缺少此权限，就无法测试其他修改权限。</translation>
    </message>
    <message>
        <source>This server is a replica, which only mirrors another.</source>
        <translation>此服务器是从节点，只同步另一台服务器的数据。</translation>
    </message>
    <message>
        <source>Some changes, or their undo</source>
        <translation>部分修改或其撤销</translation>
    </message>
    <message>
        <source>The server refuses this user %1.</source>
        <translation>服务器不允许当前账号执行 %1。</translation>
    </message>
    <message>
        <source>A complete scan</source>
        <translation>完整扫描</translation>
    </message>
    <message>
        <source>The keys on %1</source>
        <translation>%1 上的键</translation>
    </message>
    <message>
        <source>True idle times</source>
        <translation>真实的空闲时间</translation>
    </message>
    <message>
        <source>Reading from replicas</source>
        <translation>读取从节点</translation>
    </message>
    <message>
        <source>No cluster or sentinel names one that can be read, so the server itself is.</source>
        <translation>集群或哨兵没有给出可读的从节点，因此直接读取此服务器。</translation>
    </message>
    <message>
        <source>This connection is marked as support only.</source>
        <translation>此连接已标记为“仅客服”。</translation>
    </message>
    <message>
        <source>A cluster of %1 with %2 primaries</source>
        <translation>%1 集群，%2 个主节点</translation>
    </message>
    <message>
        <source>OK</source>
        <comment>a check passed</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>The connection does not work.</source>
        <translation>连接不可用。</translation>
    </message>
    <message>
        <source>The connection works, and everything is available.</source>
        <translation>连接正常，所有功能均可用。</translation>
    </message>
    <message>
        <source>The connection works, with some limits.</source>
        <translation>连接正常，但部分功能受限。</translation>
    </message>
    <message>
        <source>Unavailable:</source>
        <translation>不可用：</translation>
    </message>
    <message>
        <source>%1, with all that Agent Lens uses.</source>
        <translation>%1，具备 Agent Lens 所需的全部功能。</translation>
    </message>
    <message>
        <source>%1, with the limits below.</source>
        <translation>%1，有以下限制。</translation>
    </message>
    <message>
        <source>%1 Further remarks like these: %2.</source>
        <translation>%1另有 %2 条类似提示。</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>无法使用系统钥匙串（%1）。</translation>
    </message>
    <message>
        <source>AGENTLENS_KEYCHAIN turns it off</source>
        <translation>已被 AGENTLENS_KEYCHAIN 关闭</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>its entry was written by a newer Agent Lens</source>
        <translation>其中的条目由更新版本的 Agent Lens 写入</translation>
    </message>
    <message>
        <source>No saved connection has that name.</source>
        <translation>没有此名称的已保存连接。</translation>
    </message>
    <message>
        <source>Give a saved connection&apos;s name, or a URL such as redis://localhost:6379/0.</source>
        <translation>请提供已保存连接的名称，或 redis://localhost:6379/0 这样的 URL。</translation>
    </message>
    <message>
        <source>A connection named &quot;%1&quot; is already saved.</source>
        <translation>已存在名为“%1”的连接。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”重复出现。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>“%1”必须是带引号的文本。</translation>
    </message>
    <message>
        <source>It needs a &quot;name&quot; and a &quot;url&quot;.</source>
        <translation>缺少“name”或“url”。</translation>
    </message>
    <message>
        <source>%1 has no list of &quot;connections&quot;.</source>
        <translation>%1 中没有“connections”列表。</translation>
    </message>
    <message>
        <source>In %1, connection %2 (&quot;%3&quot;) cannot be used. %4</source>
        <translation>%1 中的第 %2 个连接（“%3”）无法使用。%4</translation>
    </message>
    <message>
        <source>The old password of %1 is still in the keychain, under &quot;Agent Lens&quot;. %2</source>
        <translation>%1 的旧密码仍保存在系统钥匙串的“Agent Lens”项下。%2</translation>
    </message>
    <message>
        <source>%1 leads to the same server as %2, so it has the same marks.</source>
        <translation>%1 与 %2 指向同一台服务器，因此带有相同的标记。</translation>
    </message>
    <message>
        <source>The password in the URL of %1 was left out.</source>
        <translation>已略去 %1 的 URL 中的密码。</translation>
    </message>
    <message>
        <source>The SSH configuration file of %1 was left out, because such a file can run any command.</source>
        <translation>已略去 %1 的 SSH 配置文件，因为这类文件可以执行任意命令。</translation>
    </message>
    <message>
        <source>Nothing was imported: &quot;%1&quot; cannot be a connection&apos;s name.</source>
        <translation>未导入任何内容：“%1”不能用作连接名称。</translation>
    </message>
    <message>
        <source>A name is one line, and does not read as an address.</source>
        <translation>名称只能有一行，且不能形似地址。</translation>
    </message>
    <message>
        <source>%1 The password was not kept, so it will be asked for each time.</source>
        <translation>%1密码未保存，因此每次都会询问。</translation>
    </message>
    <message>
        <source>There is no saved connection to export.</source>
        <translation>没有可导出的已保存连接。</translation>
    </message>
    <message>
        <source>That is the file of the saved connections itself.</source>
        <translation>这正是保存连接的文件本身。</translation>
    </message>
    <message>
        <source>Connections exported to %1, without passwords: %2.</source>
        <translation>已将 %2 个连接导出到 %1，不含密码。</translation>
    </message>
    <message>
        <source>The name %1 is taken, so the imported one is called %2.</source>
        <translation>名称 %1 已被占用，导入的连接改名为 %2。</translation>
    </message>
    <message>
        <source>Connections imported: %1.</source>
        <translation>已导入 %1 个连接。</translation>
    </message>
    <message>
        <source>Connections imported: %1. Already here: %2.</source>
        <translation>已导入 %1 个连接，另有 %2 个已存在。</translation>
    </message>
    <message>
        <source>An address is not written as host:port.</source>
        <translation>有地址不符合 host:port 格式。</translation>
    </message>
    <message>
        <source>Map addresses like this: 10.0.0.5:6379=localhost:7001,10.0.0.6:6379=localhost:7002</source>
        <translation>请这样映射地址：10.0.0.5:6379=localhost:7001,10.0.0.6:6379=localhost:7002</translation>
    </message>
    <message>
        <source>That is not an SSH host.</source>
        <translation>这不是有效的 SSH 主机。</translation>
    </message>
    <message>
        <source>Write user@host, user@host:port, or a name from your SSH configuration.</source>
        <translation>请写成 user@host、user@host:port，或 SSH 配置中的名称。</translation>
    </message>
    <message>
        <source>Use TLS, as rediss:// and the next four options do.</source>
        <translation>使用 TLS；rediss:// 和后面四个选项也会启用 TLS。</translation>
    </message>
    <message>
        <source>Trust this CA in place of the system&apos;s.</source>
        <translation>信任此 CA，而不是系统的 CA。</translation>
    </message>
    <message>
        <source>Show this client certificate.</source>
        <translation>使用此客户端证书。</translation>
    </message>
    <message>
        <source>The client certificate&apos;s private key.</source>
        <translation>客户端证书的私钥。</translation>
    </message>
    <message>
        <source>The server name to ask for and to verify.</source>
        <translation>要请求并验证的服务器名称。</translation>
    </message>
    <message>
        <source>Tunnel through this SSH host.</source>
        <translation>通过此 SSH 主机建立隧道。</translation>
    </message>
    <message>
        <source>Log in to the SSH host with this key.</source>
        <translation>用此密钥登录 SSH 主机。</translation>
    </message>
    <message>
        <source>Use this SSH configuration in place of your own.</source>
        <translation>使用此 SSH 配置，而不是你自己的配置。</translation>
    </message>
    <message>
        <source>TARGET is a sentinel: open its primary of this name.</source>
        <translation>TARGET 是哨兵：按此名称查找并连接主节点。</translation>
    </message>
    <message>
        <source>Further sentinels to ask.</source>
        <translation>要询问的其他哨兵。</translation>
    </message>
    <message>
        <source>Log in to the sentinels as this user.</source>
        <translation>以此用户登录哨兵。</translation>
    </message>
    <message>
        <source>Reach a node that is announced as FROM at TO.</source>
        <translation>节点公布的地址为 FROM 时，改为连接 TO。</translation>
    </message>
    <message>
        <source>Read from replicas, whose idle times miss the primary&apos;s reads.</source>
        <translation>读取从节点；其空闲时间不反映主节点上的读取。</translation>
    </message>
    <message>
        <source>A private key is given without its client certificate.</source>
        <translation>提供了私钥，但缺少对应的客户端证书。</translation>
    </message>
    <message>
        <source>TLS needs a host and port, not a Unix socket.</source>
        <translation>TLS 需要主机和端口，不能使用 Unix 套接字。</translation>
    </message>
    <message>
        <source>The sentinels need the name of the primary to find.</source>
        <translation>需要提供主节点名称，哨兵才能查找。</translation>
    </message>
    <message>
        <source>It is the name after &quot;sentinel monitor&quot; in their configuration.</source>
        <translation>即哨兵配置中“sentinel monitor”后面的名称。</translation>
    </message>
    <message>
        <source>List further sentinels like this: s2.example:26379,s3.example:26379</source>
        <translation>请这样列出其他哨兵：s2.example:26379,s3.example:26379</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>Encrypted with TLS, and the server&apos;s certificate is verified.</source>
        <translation>已用 TLS 加密，服务器证书已通过验证。</translation>
    </message>
    <message>
        <source>Tunnelled through the SSH host %1.</source>
        <translation>通过 SSH 主机 %1 的隧道连接。</translation>
    </message>
    <message>
        <source>Follows the primary that the sentinels call %1.</source>
        <translation>跟随哨兵中名为 %1 的主节点。</translation>
    </message>
    <message>
        <source>A replica does not see the reads made on its primary. Its idle times mostly say when a key was last written, so a key in constant use can look idle.</source>
        <translation>从节点看不到主节点上的读取，其空闲时间大多只反映键最后一次写入的时间，因此一直在用的键也可能显得空闲。</translation>
    </message>
    <message>
        <source>It could also belong to the session %1.</source>
        <translation>它也可能属于会话 %1。</translation>
    </message>
    <message>
        <source>%1 users have a session with this id.</source>
        <translation>有 %1 个用户的会话使用此 ID。</translation>
    </message>
    <message>
        <source>Not every key could be looked at, so the user&apos;s cannot all be found.</source>
        <translation>有些键无法查看，因此不能找全该用户的键。</translation>
    </message>
    <message>
        <source>This family is not in the latest scan.</source>
        <translation>此键族不在最新的扫描结果中。</translation>
    </message>
    <message>
        <source>The message %1 is listed, but its key is gone.</source>
        <translation>消息 %1 在列表中，但它的键已不存在。</translation>
    </message>
    <message>
        <source>No dialogue can be shown, but there may be one: this login is not allowed to read it.</source>
        <translation>无法显示对话，但对话可能存在：当前账号无权读取。</translation>
    </message>
    <message>
        <source>No dialogue is stored, only other keys of this session. It has expired, was removed, or has not begun.</source>
        <translation>没有存储对话，只有此会话的其他键。对话可能已过期、已被删除，或尚未开始。</translation>
    </message>
    <message>
        <source>The window is full: only the newest %1 messages are kept. Anything said before them was dropped, and the bot no longer sees it.</source>
        <translation>窗口已满：只保留最新的 %1 条消息。更早说过的内容已被丢弃，机器人看不到了。</translation>
    </message>
    <message>
        <source>The window is full: only the newest %1 rounds are kept. Anything said before them was dropped, and the bot no longer sees it.</source>
        <translation>窗口已满：只保留最新的 %1 轮对话。更早说过的内容已被丢弃，机器人看不到了。</translation>
    </message>
    <message>
        <source>More is stored than the window of %1 holds. The bot may see only the newest part.</source>
        <translation>存储的内容超出了 %1 条的窗口，机器人可能只看得到最新的部分。</translation>
    </message>
    <message>
        <source>Earlier messages were summarised. The bot may no longer know what the summary leaves out.</source>
        <translation>较早的消息已被总结成摘要，摘要中没提到的内容，机器人可能已不知道。</translation>
    </message>
    <message>
        <source>The dialogue lives, but the session&apos;s state is gone. It usually expires %1 after the last write, and with it what the bot had collected, such as an order number.</source>
        <translation>对话还在，但会话状态已不存在。状态通常在最后一次写入 %1后过期，机器人收集到的信息（如订单号）也随之消失。</translation>
    </message>
    <message>
        <source>The order of the messages is a guess: nothing stored says which end is the newest.</source>
        <translation>消息顺序是推测的：存储的数据没有表明哪一端最新。</translation>
    </message>
    <message>
        <source>a tool</source>
        <translation>某个工具</translation>
    </message>
    <message>
        <source>The call to %1 has no result yet, and nothing was said after it.</source>
        <translation>对 %1 的调用还没有结果，之后也没有新消息。</translation>
    </message>
    <message>
        <source>The call to %1 has no result: none was stored.</source>
        <translation>对 %1 的调用没有结果：未存储任何结果。</translation>
    </message>
    <message>
        <source>The call to %1 failed: %2</source>
        <translation>对 %1 的调用失败：%2</translation>
    </message>
    <message>
        <source>The call to %1 failed at least %2 times, last with: %3</source>
        <translation>对 %1 的调用至少失败了 %2 次，最后一次的错误：%3</translation>
    </message>
    <message>
        <source>%1 memory is ranked but its text is gone, so the bot cannot recall it.</source>
        <translation>%1 条记忆有排名但文本已不存在，因此机器人想不起来。</translation>
    </message>
    <message>
        <source>%1 memories are ranked but their text is gone, so the bot cannot recall them.</source>
        <translation>%1 条记忆有排名但文本已不存在，因此机器人想不起来。</translation>
    </message>
    <message>
        <source>The conversation may have expired or been erased, and then the bot has forgotten it too. It may also be stored without the user&apos;s id: search for a few words that were said.</source>
        <translation>对话可能已过期或已被清除，那样机器人也就忘记了。对话也可能存储时没有带用户 ID：请用说过的几个词搜索。</translation>
    </message>
    <message>
        <source>A conversation is usually kept for %1 here. Once it has expired, the bot has forgotten it too. A newer one may be stored without the user&apos;s id: search for a few words that were said.</source>
        <translation>这里的对话通常保留 %1，过期后机器人也就忘记了。较新的对话可能存储时没有带用户 ID：请用说过的几个词搜索。</translation>
    </message>
    <message>
        <source>The session %1 was not found. Looked for, with and without an environment&apos;s prefix:</source>
        <translation>未找到会话 %1。已查找以下键（含带环境前缀和不带前缀两种情况）：</translation>
    </message>
    <message>
        <source>usually lasts %1</source>
        <translation>通常保留 %1</translation>
    </message>
    <message>
        <source>does not expire unless the application sets a time</source>
        <translation>除非应用设置了时间，否则不会过期</translation>
    </message>
    <message>
        <source>how long it lasts is not known</source>
        <translation>保留时间未知</translation>
    </message>
    <message>
        <source>Every other known layout was tried too. It may have expired, have been erased, or be in another database.</source>
        <translation>其他已知布局也都已尝试。会话可能已过期、已被清除，或位于其他数据库。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Not a known message, shown as stored</source>
        <translation>未知的消息格式，按存储原样显示</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>(not stored in readable form)</source>
        <translation>（未以可读形式存储）</translation>
    </message>
    <message>
        <source>Calls %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than %2, so it was not read.</source>
        <translation>%1 超过 %2，因此未读取。</translation>
    </message>
    <message>
        <source>This user has %1. What was said in one is not part of another, so the bot may not know it here.</source>
        <translation>此用户有 %1。各会话的内容互不相通，在别的会话里说过的话，机器人在这里可能不知道。</translation>
    </message>
    <message>
        <source>The ids of %1 contain %2. What was said in one is not part of another, so the bot may not know it here.</source>
        <translation>%1的 ID 包含 %2。各会话的内容互不相通，在别的会话里说过的话，机器人在这里可能不知道。</translation>
    </message>
    <message>
        <source>Nothing stored shows a loss. If what the bot forgot is in the conversation, the application did not pass it on or the model overlooked it. If it is not, it may have been said in a session that has expired.</source>
        <translation>存储的数据没有丢失的迹象。如果机器人忘记的内容就在对话中，说明应用没有传给模型，或模型忽略了它；如果不在，可能是在某个已过期的会话里说的。</translation>
    </message>
    <message>
        <source>%1 of %2 in session %3</source>
        <translation>在会话 %3 中排第 %1，共 %2 条</translation>
    </message>
    <message>
        <source>%1 result</source>
        <translation>%1 个结果</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 个结果</translation>
    </message>
    <message>
        <source>searching, %1 of %2</source>
        <translation>正在搜索 %2，已完成 %1</translation>
    </message>
    <message>
        <source>searched only the ids of %1</source>
        <translation>只搜索了 %1的 ID</translation>
    </message>
    <message>
        <source>stopped at %1 of %2</source>
        <translation>已停止，搜索了 %2中的 %1</translation>
    </message>
    <message>
        <source>searched all of %1</source>
        <translation>已搜索全部 %1</translation>
    </message>
    <message>
        <source>the scan had not seen every key</source>
        <translation>扫描未覆盖所有键</translation>
    </message>
    <message>
        <source>this login may not read %1 of theirs</source>
        <translation>当前账号无权读取其中 %1</translation>
    </message>
    <message>
        <source>This session expired on %1.</source>
        <translation>此会话已于 %1 过期。</translation>
    </message>
    <message>
        <source>This session was removed from the server.</source>
        <translation>此会话已从服务器上删除。</translation>
    </message>
    <message>
        <source>Its dialogue is gone; some other keys remain.</source>
        <translation>对话已不存在，还剩一些其他的键。</translation>
    </message>
    <message>
        <source>You are reading the last that was seen of it.</source>
        <translation>当前显示的是最后一次读取到的内容。</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 Token，输出 %2 Token</translation>
    </message>
    <message>
        <source>(Reasoning: %1)</source>
        <translation>（推理：%1）</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>布局：%1</translation>
    </message>
    <message>
        <source>Expiry: %1</source>
        <translation>过期时间：%1</translation>
    </message>
    <message>
        <source>User: %1</source>
        <translation>用户：%1</translation>
    </message>
    <message>
        <source>Tokens that the user has used: %1</source>
        <translation>该用户已用 Token：%1</translation>
    </message>
    <message>
        <source>Exported: %1</source>
        <translation>导出时间：%1</translation>
    </message>
    <message>
        <source>Personal data that was recognised is masked.</source>
        <translation>识别出的个人信息已脱敏。</translation>
    </message>
    <message>
        <source>Personal data in it is not masked.</source>
        <translation>其中的个人信息未脱敏。</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>%1 older entries are not in this export.</source>
        <translation>更早的 %1 条记录未包含在此次导出中。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1 is ranked, but its text is gone</source>
        <translation>%1 有排名，但文本已不存在</translation>
    </message>
    <message>
        <source>Memories, best first</source>
        <translation>记忆（排名高的在前）</translation>
    </message>
    <message>
        <source>Long-term memories</source>
        <translation>长期记忆</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>more than %1 layers of encoding</source>
        <translation>编码超过 %1 层</translation>
    </message>
    <message>
        <source>It looks like %1 but cannot be read: %2.</source>
        <translation>看起来是 %1，但无法读取：%2。</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>数据提前结束</translation>
    </message>
    <message>
        <source>a map has a key with no value</source>
        <translation>映射中有键缺少值</translation>
    </message>
    <message>
        <source>a class is not described</source>
        <translation>缺少类的描述</translation>
    </message>
    <message>
        <source>a reference leads nowhere</source>
        <translation>存在无效引用</translation>
    </message>
    <message>
        <source>its writer failed part of the way</source>
        <translation>写入方中途失败</translation>
    </message>
    <message>
        <source>an unknown tag, 0x%1</source>
        <translation>未知标记 0x%1</translation>
    </message>
    <message>
        <source>a class has a format that only it can read</source>
        <translation>有类使用了只有它自己能读取的格式</translation>
    </message>
    <message>
        <source>a field of an unknown type</source>
        <translation>存在未知类型的字段</translation>
    </message>
    <message>
        <source>a standard class lacks its field “%1”</source>
        <translation>标准类缺少字段“%1”</translation>
    </message>
    <message>
        <source>an unknown opcode, 0x%1</source>
        <translation>未知操作码 0x%1</translation>
    </message>
    <message>
        <source>it goes on after its end</source>
        <translation>结束标记之后还有数据</translation>
    </message>
    <message>
        <source>it refers to data that is kept outside it</source>
        <translation>引用了存放在外部的数据</translation>
    </message>
    <message>
        <source>an opcode lacks its operands</source>
        <translation>操作码缺少操作数</translation>
    </message>
    <message>
        <source>a broken number</source>
        <translation>数字格式有误</translation>
    </message>
    <message>
        <source>it is not a Python literal</source>
        <translation>不是 Python 字面量</translation>
    </message>
    <message>
        <source>a broken escape</source>
        <translation>转义序列有误</translation>
    </message>
    <message>
        <source>Vector of %1 dimensions</source>
        <translation>%1 维向量</translation>
    </message>
    <message>
        <source>a NUL byte</source>
        <translation>含有 NUL 字节</translation>
    </message>
    <message>
        <source>NaN or Infinity, which JSON does not have</source>
        <translation>含有 JSON 不支持的 NaN 或 Infinity</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>nesting more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>more than %1 million items</source>
        <translation>元素超过 %1,000,000 个</translation>
    </message>
    <message>
        <source>more than %1 MB when decoded</source>
        <translation>解码后超过 %1 MB</translation>
    </message>
    <message>
        <source>This is too large to read: %1.</source>
        <translation>内容太大，无法读取：%1。</translation>
    </message>
    <message>
        <source>This is not a Protobuf message: %1.</source>
        <translation>这不是 Protobuf 消息：%1。</translation>
    </message>
    <message>
        <source>it ends in the middle of a field</source>
        <translation>数据在字段中间结束</translation>
    </message>
    <message>
        <source>a field&apos;s number or type is not valid</source>
        <translation>字段的编号或类型无效</translation>
    </message>
    <message>
        <source>a number that overflows a double</source>
        <translation>数字超出双精度浮点数范围</translation>
    </message>
    <message>
        <source>a lone surrogate (half of a \u pair)</source>
        <translation>孤立的代理项（\u 代理对的一半）</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Marks…</source>
        <translation>阈值…</translation>
    </message>
    <message>
        <source>Other action</source>
        <translation>其他操作</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>1 Choose ›</source>
        <translation>1 选择 ›</translation>
    </message>
    <message>
        <source>2 Review ›</source>
        <translation>2 核对 ›</translation>
    </message>
    <message>
        <source>3 Apply ›</source>
        <translation>3 执行 ›</translation>
    </message>
    <message>
        <source>4 Verify</source>
        <translation>4 验证</translation>
    </message>
    <message>
        <source>A new action</source>
        <translation>新操作</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>worst first</source>
        <translation>严重的在前</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Findings come when the scan has ended.</source>
        <translation>扫描结束后显示发现的问题。</translation>
    </message>
    <message>
        <source>The checks could not be run</source>
        <translation>无法执行检查</translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>没有需要修复的问题</translation>
    </message>
    <message>
        <source>Nothing found in what was checked</source>
        <translation>在已检查的范围内未发现问题</translation>
    </message>
    <message>
        <source>Not every key&apos;s content was checked: on this server, reading a key resets its idle clock.</source>
        <translation>只检查了部分键的内容：在此服务器上，读取键会重置其空闲计时。</translation>
    </message>
    <message>
        <source>Check all</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Undo ›</source>
        <translation>撤销 ›</translation>
    </message>
    <message>
        <source>Each action is listed here, with its undo.</source>
        <translation>每项操作都会列在这里，可从这里撤销。</translation>
    </message>
    <message>
        <source>No action in hand</source>
        <translation>当前没有操作</translation>
    </message>
    <message>
        <source>This connection is for support only, so nothing can be changed.</source>
        <translation>这是“仅客服”连接，不能做任何修改。</translation>
    </message>
    <message>
        <source>Start one under &quot;Other action&quot;, from a session, or from the Memory page.</source>
        <translation>可从“其他操作”、某个会话或“内存”页发起操作。</translation>
    </message>
    <message>
        <source>Pick a finding</source>
        <translation>请选择一个问题</translation>
    </message>
    <message>
        <source>Each says what is wrong and how to mend it. Nothing changes until you have seen every key, and all of it can be undone.</source>
        <translation>每个问题都会说明哪里不对、如何修复。在你核对所有键之前不会做任何修改，所有修改均可撤销。</translation>
    </message>
    <message>
        <source>Start with the worst</source>
        <translation>从最严重的开始</translation>
    </message>
    <message>
        <source>Done, go back</source>
        <translation>完成并返回</translation>
    </message>
    <message>
        <source>Undo · %1</source>
        <translation>撤销 · %1</translation>
    </message>
    <message>
        <source>Production: type %1 to confirm</source>
        <translation>生产环境：请输入 %1 以确认</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Go on, although this user could not undo it</source>
        <translation>即使当前账号无法撤销，也继续执行</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>At any rate, it eases off when the server slows down.</source>
        <translation>无论速率如何，服务器变慢时都会自动降速。</translation>
    </message>
    <message>
        <source>No rate limit</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>%1 keys a second</source>
        <translation>每秒 %1 个键</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>This user could not undo this: it lacks %1. A backup is still written, for a user who may.</source>
        <translation>当前账号缺少 %1 权限，执行后将无法撤销。仍会写入备份，供有权限的用户撤销。</translation>
    </message>
    <message>
        <source>Allow changes for %1</source>
        <translation>允许修改 %1</translation>
    </message>
    <message>
        <source>Gives an expiry to the keys that have none. Up to 10% is added to each, so that they do not all go at once.</source>
        <translation>为没有过期时间的键设置过期时间。每个键会随机增加至多 10%，避免集中过期。</translation>
    </message>
    <message>
        <source>Replaces the expiry of every key, whether it has one or not. Up to 10% is added to each.</source>
        <translation>重设每个键的过期时间，无论原来有没有。每个键会随机增加至多 10%。</translation>
    </message>
    <message>
        <source>The keys stay until something deletes them.</source>
        <translation>这些键会一直保留，直到被删除。</translation>
    </message>
    <message>
        <source>Deletes the keys without holding up the server, whatever their size.</source>
        <translation>删除这些键，无论多大都不会阻塞服务器。</translation>
    </message>
    <message>
        <source>Keeps a list&apos;s or stream&apos;s newest entries, or a ranking&apos;s best together with their texts. Before Redis 7.2, the review&apos;s counting resets idle clocks.</source>
        <translation>保留列表或 Stream 中最新的条目，或排行榜的前几名及其文本。Redis 7.2 之前，核对时统计元素数会重置空闲计时。</translation>
    </message>
    <message>
        <source>Removes ranks, texts and index entries that lead nowhere. The rest of each key stays.</source>
        <translation>移除已无对应数据的排名、文本和索引条目。各键的其余内容保留。</translation>
    </message>
    <message>
        <source>Deletes locks that have no expiry, each only while the same owner still holds it.</source>
        <translation>删除没有过期时间的锁，且仅在持有者未变时才删除。</translation>
    </message>
    <message>
        <source>Rebuilds each key with the same contents and expiry, which returns it to its compact encoding.</source>
        <translation>以相同的内容和过期时间重建每个键，使其恢复紧凑编码。</translation>
    </message>
    <message>
        <source>For a hash or set that is written so often that it cannot be backed up whole.</source>
        <translation>适用于写入过于频繁、无法整体备份的哈希或集合。</translation>
    </message>
    <message>
        <source>JSON Lines, a JSON array or CSV. A row is prompt, model, params and result, or key and value; its own ttl is optional.</source>
        <translation>支持 JSON Lines、JSON 数组或 CSV。每行包含 prompt、model、params 和 result，或 key 和 value；可另带 ttl。</translation>
    </message>
    <message>
        <source>Keys that would expire sooner get this long to live. The application may shorten that again with its next write.</source>
        <translation>剩余时间不足此时长的键将续期到此时长。应用下次写入时可能再次将其缩短。</translation>
    </message>
    <message>
        <source>Deletes every key of theirs, and their entries in shared indexes.</source>
        <translation>删除其所有键，以及共享索引中的相关条目。</translation>
    </message>
    <message>
        <source>The review lists every key that would change.</source>
        <translation>核对时会列出每个将被修改的键。</translation>
    </message>
    <message>
        <source>Replace entries that are already cached</source>
        <translation>替换已缓存的条目</translation>
    </message>
    <message>
        <source>Keys that match</source>
        <translation>键名模式</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Key prefix</source>
        <translation>键前缀</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Expire after</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>30m, 1h 30m, 7 days, or seconds</source>
        <translation>30m、1h 30m、7 天或秒数</translation>
    </message>
    <message>
        <source>Leave out if used within</source>
        <translation>排除此时长内用过的键</translation>
    </message>
    <message>
        <source>optional, such as 10m</source>
        <translation>可选，如 10m</translation>
    </message>
    <message>
        <source>Only if larger than</source>
        <translation>仅限大小超过</translation>
    </message>
    <message>
        <source>optional, such as 1 MB</source>
        <translation>可选，如 1 MB</translation>
    </message>
    <message>
        <source>Only if unused for</source>
        <translation>仅限空闲达到</translation>
    </message>
    <message>
        <source>optional, such as 7 days</source>
        <translation>可选，如 7 天</translation>
    </message>
    <message>
        <source>Entries to keep</source>
        <translation>保留条目数</translation>
    </message>
    <message>
        <source>such as 20</source>
        <translation>如 20</translation>
    </message>
    <message>
        <source>Show me both ends first</source>
        <translation>先让我看看两端的内容</translation>
    </message>
    <message>
        <source>Keep the head (written with LPUSH)</source>
        <translation>保留头部（用 LPUSH 写入）</translation>
    </message>
    <message>
        <source>Keep the tail (written with RPUSH)</source>
        <translation>保留尾部（用 RPUSH 写入）</translation>
    </message>
    <message>
        <source>End that stays</source>
        <translation>保留哪一端</translation>
    </message>
    <message>
        <source>Warm-up file</source>
        <translation>预热文件</translation>
    </message>
    <message>
        <source>Rows (*.jsonl *.ndjson *.json *.csv *.tsv);;All files (*)</source>
        <translation>数据文件 (*.jsonl *.ndjson *.json *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open the session</source>
        <translation>打开会话</translation>
    </message>
    <message>
        <source>Open the key</source>
        <translation>打开键</translation>
    </message>
    <message>
        <source>Dismiss for</source>
        <translation>忽略此问题</translation>
    </message>
    <message>
        <source>Open the Health page</source>
        <translation>打开“健康”页</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>What was seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>这里能做什么</translation>
    </message>
    <message>
        <source>What to change in the application</source>
        <translation>应用需要如何修改</translation>
    </message>
    <message>
        <source>The action frees about %1.</source>
        <translation>此操作约可释放 %1。</translation>
    </message>
    <message>
        <source>No change to the keys mends this. The Health page has the figures behind it.</source>
        <translation>修改键无法解决此问题。相关数据见“健康”页。</translation>
    </message>
    <message>
        <source>Nothing: only the application can mend this. Once it is noted, dismiss it below.</source>
        <translation>这里无法处理：只能在应用中修复。记录后可在下方忽略此问题。</translation>
    </message>
    <message>
        <source>It takes another connection: this one is for support only.</source>
        <translation>需要换用其他连接：这是“仅客服”连接。</translation>
    </message>
    <message>
        <source>You see every key before anything changes, and it can be undone.</source>
        <translation>修改前可以核对每个键，修改后也可以撤销。</translation>
    </message>
    <message>
        <source>All %1 families</source>
        <translation>全部 %1 个键族</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Looking… %1</source>
        <translation>正在查找… %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Which end is the newest?</source>
        <translation>哪一端最新？</translation>
    </message>
    <message>
        <source>A trim keeps a list&apos;s newest items, and no layout says where %1 has them.</source>
        <translation>裁剪会保留列表中最新的元素，但没有布局说明 %1 的哪一端最新。</translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation>头部：%1</translation>
    </message>
    <message>
        <source>Tail: %1</source>
        <translation>尾部：%1</translation>
    </message>
    <message>
        <source>Marks for this connection</source>
        <translation>此连接的阈值</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Where the findings draw their lines. A field left empty goes back to its default.</source>
        <translation>判定问题所用的阈值。留空则恢复默认值。</translation>
    </message>
    <message>
        <source>Dismissed: untick to see it again</source>
        <translation>已忽略：取消勾选可重新显示</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>So that it does not come back</source>
        <translation>如何避免再次发生</translation>
    </message>
    <message>
        <source>Purge the backup now</source>
        <translation>立即销毁备份</translation>
    </message>
    <message>
        <source>keys read again</source>
        <translation>个键已重新读取</translation>
    </message>
    <message>
        <source>keys done</source>
        <translation>个键已处理</translation>
    </message>
    <message>
        <source>The server has become slow to answer, so this has eased off.</source>
        <translation>服务器响应变慢，已自动降速。</translation>
    </message>
    <message>
        <source>It is safe to stop: what has been done so far is in the history.</source>
        <translation>可以放心停止：已完成的部分都记录在历史中。</translation>
    </message>
    <message>
        <source>freed</source>
        <comment>already</comment>
        <translation>已释放</translation>
    </message>
    <message>
        <source>more in use</source>
        <translation>内存占用增加</translation>
    </message>
    <message>
        <source>freed as the keys expire</source>
        <translation>将随键过期释放</translation>
    </message>
    <message>
        <source>Verified: the changed keys were read again from the server.</source>
        <translation>已验证：已从服务器重新读取修改过的键。</translation>
    </message>
    <message>
        <source>Not every change could be verified.</source>
        <translation>部分修改未能验证。</translation>
    </message>
    <message>
        <source>The server has confirmed each key that was put back.</source>
        <translation>每个恢复的键都已得到服务器确认。</translation>
    </message>
    <message>
        <source>A backup of the old data stays on this computer for at least 7 days, unless you purge it.</source>
        <translation>旧数据的备份会在本机保留至少 7 天，除非你将其销毁。</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… 另有 %1 项</translation>
    </message>
    <message>
        <source>Show bad rows</source>
        <translation>显示错误行</translation>
    </message>
    <message>
        <source>Show commands</source>
        <translation>显示命令</translation>
    </message>
    <message>
        <source>Commands or bad rows</source>
        <translation>命令或错误行</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>bad row, left out</source>
        <translation>行有错误，已排除</translation>
    </message>
    <message>
        <source>bad rows, left out</source>
        <translation>行有错误，已排除</translation>
    </message>
    <message>
        <source>%1 other key is gone or needs no change.</source>
        <translation>另有 %1 个键已不存在或无需修改。</translation>
    </message>
    <message>
        <source>%1 other keys are gone or need no change.</source>
        <translation>另有 %1 个键已不存在或无需修改。</translation>
    </message>
    <message>
        <source>In the first key, the last to stay: %1
The first to go: %2</source>
        <translation>第一个键中，保留的最后一条：%1
删除的第一条：%2</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>已勾选 %1 / %2</translation>
    </message>
    <message>
        <source>Wipe this action&apos;s backup from the disk? It can then never be undone.</source>
        <translation>要从磁盘上销毁此操作的备份吗？销毁后，此操作将永远无法撤销。</translation>
    </message>
    <message>
        <source>Purge the backup</source>
        <translation>销毁备份</translation>
    </message>
    <message>
        <source>The server has restarted since. It holds the same data: undo anyway</source>
        <translation>服务器此后重启过。我确认其中仍是同一份数据，仍要撤销</translation>
    </message>
    <message>
        <source>Where the application has made a key again, restore the old one beside it</source>
        <translation>应用已重新创建同名键时，将旧数据恢复到另一个键名下</translation>
    </message>
    <message>
        <source>Restore keys whose own expiry has passed, and let them live for</source>
        <translation>恢复原过期时间已到的键，新的过期时间为</translation>
    </message>
    <message>
        <source>Fresh expiry</source>
        <translation>新的过期时间</translation>
    </message>
    <message>
        <source>%1 · %2 · %3
%4 changed, %5 skipped, %6 failed · %7</source>
        <translation>%1 · %2 · %3
已修改 %4 个，跳过 %5 个，失败 %6 个 · %7</translation>
    </message>
    <message>
        <source>the backup is kept until %1</source>
        <translation>备份保留至 %1</translation>
    </message>
    <message>
        <source>the backup was purged</source>
        <translation>备份已销毁</translation>
    </message>
    <message>
        <source>key is put back</source>
        <translation>个键将恢复</translation>
    </message>
    <message>
        <source>keys are put back</source>
        <translation>个键将恢复</translation>
    </message>
    <message>
        <source>left as they are</source>
        <translation>个保持不变</translation>
    </message>
    <message>
        <source>Sorting the keys…</source>
        <translation>正在整理键…</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1（截至目前）</translation>
    </message>
    <message>
        <source>%1, in the part that was scanned</source>
        <translation>%1（仅已扫描部分）</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Parts of the Caches page</source>
        <translation>“缓存”页的选项卡</translation>
    </message>
    <message>
        <source>Warm up from a file…</source>
        <translation>从文件预热…</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Is this cached?</source>
        <translation>是否已缓存？</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Token counters</source>
        <translation>Token 计数器</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Tokens used</source>
        <translation>已用 Token</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Starts again in</source>
        <translation>距重新计数</translation>
    </message>
    <message>
        <source>Open key</source>
        <translation>打开键</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Limit for each user</source>
        <translation>每用户限额</translation>
    </message>
    <message>
        <source>such as 100,000</source>
        <translation>如 100,000</translation>
    </message>
    <message>
        <source>The limit is in the application&apos;s code, and not stored in Redis.</source>
        <translation>限额写在应用代码中，未存储在 Redis 里。</translation>
    </message>
    <message>
        <source>Find a user</source>
        <translation>查找用户</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>No token counters were found</source>
        <translation>未找到 Token 计数器</translation>
    </message>
    <message>
        <source>They are known by names such as token_limit:u-42. Describe any other in a layout, with the role &quot;quota&quot;.</source>
        <translation>计数器通过 token_limit:u-42 这类键名识别。其他计数器请在布局中描述，并将用途设为“quota”。</translation>
    </message>
    <message>
        <source>The counters could not be read.</source>
        <translation>无法读取计数器。</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>正在读取计数器…</translation>
    </message>
    <message>
        <source>The counters are read once the scan has ended.</source>
        <translation>扫描结束后读取计数器。</translation>
    </message>
    <message>
        <source>Every counter has expired since the scan.</source>
        <translation>所有计数器都已在扫描之后过期。</translation>
    </message>
    <message>
        <source>The scan found no counter with this in its name.</source>
        <translation>扫描未找到键名包含此内容的计数器。</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>个计数器</translation>
    </message>
    <message>
        <source>tokens used</source>
        <translation>Token 已用</translation>
    </message>
    <message>
        <source>at the limit</source>
        <translation>个已达限额</translation>
    </message>
    <message>
        <source>near it (80%)</source>
        <translation>个接近限额（80%）</translation>
    </message>
    <message>
        <source>%1 counters were not read, so the ranking is partial. On this server, reading resets their idle clocks. A user whom you look for is read at once.</source>
        <translation>有 %1 个计数器未读取，排名不完整。在此服务器上，读取会重置其空闲计时。查找某个用户时，会立即读取其计数器。</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>全部读取</translation>
    </message>
    <message>
        <source>Against the largest counter. Enter the limit to see who is near it.</source>
        <translation>相对于最大的计数器。输入限额即可查看谁已接近限额。</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>The limiter fails for this user until it is reset.</source>
        <translation>重置之前，限流器处理此用户时都会出错。</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 个用户</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Version or tool</source>
        <translation>版本或工具</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Only __NULL__</source>
        <translation>仅 __NULL__</translation>
    </message>
    <message>
        <source>Model and tool caches</source>
        <translation>模型和工具缓存</translation>
    </message>
    <message>
        <source>Coming expiries</source>
        <translation>过期时间分布</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>List this cache on the Keys page</source>
        <translation>在“键”页列出此缓存</translation>
    </message>
    <message>
        <source>Show it on the Memory page</source>
        <translation>在“内存”页查看</translation>
    </message>
    <message>
        <source>Spread the expiry of the listed entries…</source>
        <translation>打散所列条目的过期时间…</translation>
    </message>
    <message>
        <source>Remove the listed entries…</source>
        <translation>移除所列条目…</translation>
    </message>
    <message>
        <source>No caches were found</source>
        <translation>未找到缓存</translation>
    </message>
    <message>
        <source>Model and tool caches are known by names such as agent:llm:v1:… and agent:tool:…, and those of libraries by their values. Describe any other in a layout, with the role &quot;cache&quot;.</source>
        <translation>模型和工具缓存通过 agent:llm:v1:…、agent:tool:… 这类键名识别，第三方库的缓存则通过值识别。其他缓存请在布局中描述，并将用途设为“cache”。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2，共 %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Entries that say that the back end had nothing</source>
        <translation>表示后端查无结果的条目</translation>
    </message>
    <message>
        <source>0 so far</source>
        <translation>目前为 0</translation>
    </message>
    <message>
        <source>Not every entry that could be a marker was read</source>
        <translation>部分可能是空值标记的条目未读取</translation>
    </message>
    <message>
        <source>%1 entries not checked for __NULL__.</source>
        <translation>有 %1 个条目未检查是否为 __NULL__。</translation>
    </message>
    <message>
        <source>%1 entries not checked for __NULL__, to spare their idle clocks.</source>
        <translation>为避免重置空闲计时，有 %1 个条目未检查是否为 __NULL__。</translation>
    </message>
    <message>
        <source>This user may not look at these entries.</source>
        <translation>当前账号无权查看这些条目。</translation>
    </message>
    <message>
        <source>Every entry has expired since the scan.</source>
        <translation>所有条目都已在扫描之后过期。</translation>
    </message>
    <message>
        <source>%1 fell due since the scan</source>
        <translation>扫描之后已有 %1 个到期</translation>
    </message>
    <message>
        <source>These entries have expired since the scan. Rescan to see the new ones.</source>
        <translation>这些条目已在扫描之后过期。重新扫描可查看新条目。</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>This user may not look at it</source>
        <translation>当前账号无权查看</translation>
    </message>
    <message>
        <source>Expired or removed since the scan</source>
        <translation>扫描之后已过期或已移除</translation>
    </message>
    <message>
        <source>Not stored: the key has only its hash.</source>
        <translation>未存储：键名中只有其哈希值。</translation>
    </message>
    <message>
        <source>This user may not look at this entry.</source>
        <translation>当前账号无权查看此条目。</translation>
    </message>
    <message>
        <source>This entry has expired or been removed since the scan.</source>
        <translation>此条目在扫描之后已过期或已移除。</translation>
    </message>
    <message>
        <source>No entry is chosen.</source>
        <translation>未选择条目。</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>The entry&apos;s content</source>
        <translation>条目内容</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>The back end had nothing, and this marker saves asking it again.</source>
        <translation>后端查无结果，此标记用于避免重复查询。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>This is only the start. Open the key to see all of it.</source>
        <translation>这里只显示开头。打开键可查看全部内容。</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <comment>date format</comment>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>%1 entry never expires</source>
        <translation>%1 个条目永不过期</translation>
    </message>
    <message>
        <source>%1 entries never expire</source>
        <translation>%1 个条目永不过期</translation>
    </message>
    <message>
        <source>%1 entry expires after %2</source>
        <translation>%1 个条目在 %2 之后过期</translation>
    </message>
    <message>
        <source>%1 entries expire after %2</source>
        <translation>%1 个条目在 %2 之后过期</translation>
    </message>
    <message>
        <source>%1 entry expires from %2 to %3</source>
        <translation>%1 个条目在 %2 至 %3 之间过期</translation>
    </message>
    <message>
        <source>%1 entries expire from %2 to %3</source>
        <translation>%1 个条目在 %2 至 %3 之间过期</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Do they agree?</source>
        <translation>是否一致</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>noun</comment>
        <translation>副本</translation>
    </message>
    <message>
        <source>Rewrite the others from this copy…</source>
        <translation>用此副本重写其他副本…</translation>
    </message>
    <message>
        <source>Sharded hot keys</source>
        <translation>分片的热键</translation>
    </message>
    <message>
        <source>No key is sharded</source>
        <translation>没有分片的键</translation>
    </message>
    <message>
        <source>A key that takes much of the traffic can be kept in copies, named key:shard:0, key:shard:1 and so on. The Health page shows which keys are hot.</source>
        <translation>访问量很大的键可以存为多个副本，命名为 key:shard:0、key:shard:1 等。“健康”页会显示哪些是热键。</translation>
    </message>
    <message>
        <source>original</source>
        <translation>原键</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>The copies could not be read.</source>
        <translation>无法读取副本。</translation>
    </message>
    <message>
        <source>Comparing the copies…</source>
        <translation>正在比较副本…</translation>
    </message>
    <message>
        <source>Each is compared with the commonest value. Choose the copy that is right.</source>
        <translation>各副本均与最常见的值比较。请选择正确的副本。</translation>
    </message>
    <message>
        <source>Whichever copy a request reads, it gets the same value.</source>
        <translation>无论请求读到哪个副本，得到的值都相同。</translation>
    </message>
    <message>
        <source>These look like parts of one value, such as a counter, and may well differ.</source>
        <translation>这些键像是同一个值（如计数器）的各个部分，不一致也属正常。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>释放…</translation>
    </message>
    <message>
        <source>Owners and times are live. Rescan to see locks that were taken after the scan.</source>
        <translation>持有者和时间实时更新。重新扫描可查看扫描之后新加的锁。</translation>
    </message>
    <message>
        <source>No lock was held during the scan</source>
        <translation>扫描期间没有锁被持有</translation>
    </message>
    <message>
        <source>A lock guards the rebuilding of a cache entry, and usually lasts for seconds. Rescan to look again.</source>
        <translation>锁用于保护缓存条目的重建过程，通常只存在几秒。可重新扫描再查看。</translation>
    </message>
    <message>
        <source>%1 held at %2, %3 that this user may not look at</source>
        <translation>%2 时有 %1 把锁，其中 %3 把当前账号无权查看</translation>
    </message>
    <message>
        <source>%1 held at %2, %3 with no expiry</source>
        <translation>%2 时有 %1 把锁，其中 %3 把永不过期</translation>
    </message>
    <message>
        <source>stuck: no expiry</source>
        <translation>不会自动释放：永不过期</translation>
    </message>
    <message>
        <source>Exactly as the application sends it, such as: What is your returns policy?</source>
        <translation>须与应用发送的完全一致，如：What is your returns policy?</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>such as gpt-4o</source>
        <translation>如 gpt-4o</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>JSON, such as {&quot;temperature&quot;: 0.2}</source>
        <translation>JSON，如 {&quot;temperature&quot;: 0.2}</translation>
    </message>
    <message>
        <source>Answer to store</source>
        <translation>要缓存的回答</translation>
    </message>
    <message>
        <source>The answer to store</source>
        <translation>要缓存的回答</translation>
    </message>
    <message>
        <source>Expires after</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Warm…</source>
        <translation>预热…</translation>
    </message>
    <message>
        <source>Warm this entry</source>
        <translation>预热此条目</translation>
    </message>
    <message>
        <source>Type a prompt with its model and parameters. The key is worked out as the application does it, as the SHA-256 of prompt|model|parameters, so every character counts.</source>
        <translation>请输入提示词及其模型和参数。键名的算法与应用相同，即 prompt|model|parameters 的 SHA-256，因此一个字符都不能差。</translation>
    </message>
    <message>
        <source>Type the prompt first.</source>
        <translation>请先输入提示词。</translation>
    </message>
    <message>
        <source>Not cached</source>
        <translation>未缓存</translation>
    </message>
    <message>
        <source>Cached, as &quot;nothing&quot;</source>
        <translation>已缓存，内容为“无结果”</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>The next request for this goes to the model. If you expected an answer, compare the white space in the prompt, the model&apos;s exact name and every parameter.</source>
        <translation>下次同样的请求会发给模型。如果本应命中，请比对提示词中的空白、模型的准确名称和每个参数。</translation>
    </message>
    <message>
        <source>There is an entry for it under %1.</source>
        <translation>%1 下有对应的条目。</translation>
    </message>
    <message>
        <source>no layout names a lock for this cache</source>
        <translation>没有布局为此缓存定义锁</translation>
    </message>
    <message>
        <source>no lock on it</source>
        <translation>未加锁</translation>
    </message>
    <message>
        <source>This user may not look at its lock.</source>
        <translation>当前账号无权查看该条目的锁。</translation>
    </message>
    <message>
        <source>Locked by %1, with no expiry. Until that lock goes, nobody else rebuilds this entry.</source>
        <translation>已被 %1 锁定，且锁永不过期。锁消失之前，其他进程都不会重建此条目。</translation>
    </message>
    <message>
        <source>Locked by %1, which is rebuilding it: %2.</source>
        <translation>已被 %1 锁定，正在重建：%2。</translation>
    </message>
    <message>
        <source>Type the answer to store.</source>
        <translation>请输入要缓存的回答。</translation>
    </message>
    <message>
        <source>Say how long the entry should live.</source>
        <translation>请指定条目的过期时间。</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>内存分布图</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>返回上一级</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Only the first %1 rows were copied.</source>
        <translation>只复制了前 %1 行。</translation>
    </message>
    <message>
        <source>Copy row</source>
        <translation>复制此行</translation>
    </message>
    <message>
        <source>Copy all rows</source>
        <translation>复制所有行</translation>
    </message>
    <message>
        <source>Copy the whole panel</source>
        <translation>复制整个面板</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>正在等待服务器…</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>暂无内容。</translation>
    </message>
    <message>
        <source>Nothing in the part that was scanned</source>
        <translation>已扫描的部分中没有内容</translation>
    </message>
    <message>
        <source>Scan all keys</source>
        <translation>扫描所有键</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新键名</translation>
    </message>
    <message>
        <source>Nothing changes until you apply it in the review.</source>
        <translation>核对并执行之前，不会做任何修改。</translation>
    </message>
    <message>
        <source>Never expire</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>From now on</source>
        <translation>改为</translation>
    </message>
    <message>
        <source>First (LPUSH)</source>
        <translation>头部（LPUSH）</translation>
    </message>
    <message>
        <source>Last (RPUSH)</source>
        <translation>尾部（RPUSH）</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>Say how long the key should live.</source>
        <translation>请指定键的过期时间。</translation>
    </message>
    <message>
        <source>%1… (%2 in all)</source>
        <translation>%1…（共 %2）</translation>
    </message>
    <message>
        <source>%1
score %2</source>
        <translation>%1
分值 %2</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>What you type here replaces all %1 of it.</source>
        <translation>此处输入的内容将替换原有的全部内容（%1）。</translation>
    </message>
    <message>
        <source>It is too long to edit here.</source>
        <translation>内容过长，无法在此编辑。</translation>
    </message>
    <message>
        <source>Replace all of it</source>
        <translation>整体替换</translation>
    </message>
    <message>
        <source>It is not text, and its decoded view cannot be edited.</source>
        <translation>内容不是文本，解码后的视图无法编辑。</translation>
    </message>
    <message>
        <source>Part of it is masked.</source>
        <translation>部分内容已脱敏。</translation>
    </message>
    <message>
        <source>Show it and edit</source>
        <translation>显示原文并编辑</translation>
    </message>
    <message>
        <source>Backslashes and what cannot be printed are written as escapes, such as \\ and \r.</source>
        <translation>反斜杠和不可打印字符以转义形式书写，如 \\ 和 \r。</translation>
    </message>
    <message>
        <source>Families that can be evicted</source>
        <translation>可能被淘汰的键族</translation>
    </message>
    <message>
        <source>What the application would see</source>
        <translation>对应用的影响</translation>
    </message>
    <message>
        <source>Free about %1…</source>
        <translation>释放约 %1…</translation>
    </message>
    <message>
        <source>This database is empty.</source>
        <translation>此数据库为空。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>No node has much more memory or traffic than the others.</source>
        <translation>没有节点的内存或流量明显高于其他节点。</translation>
    </message>
    <message>
        <source>Open its session</source>
        <translation>打开所属会话</translation>
    </message>
    <message>
        <source>List the family&apos;s keys</source>
        <translation>列出该键族的键</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Why are my commands timing out?</source>
        <translation>命令为什么超时？</translation>
    </message>
    <message>
        <source>Checked at %1</source>
        <translation>检查于 %1</translation>
    </message>
    <message>
        <source>Waiting for the scan</source>
        <translation>正在等待扫描结束</translation>
    </message>
    <message>
        <source>It finds the big keys, and its own traffic would blur the other checks.</source>
        <translation>大键要靠扫描找出，而且扫描自身的流量会干扰其他检查。</translation>
    </message>
    <message>
        <source>Check now anyway</source>
        <translation>仍要立即检查</translation>
    </message>
    <message>
        <source>Watching the server for a few seconds…</source>
        <translation>正在观察服务器，需要几秒钟…</translation>
    </message>
    <message>
        <source>Big keys, slow commands, connections, memory, the round trip and hot keys, in that order.</source>
        <translation>依次检查大键、慢命令、连接数、内存、往返延迟和热键。</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>The checks tell most while the timeouts are happening.</source>
        <translation>在超时正在发生时检查最有效。</translation>
    </message>
    <message>
        <source>Watch the traffic…</source>
        <translation>监测流量…</translation>
    </message>
    <message>
        <source>Slow log</source>
        <translation>慢日志</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Review the fix…</source>
        <translation>核对修复方案…</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>MONITOR makes the server copy every command to this computer. While it runs, a busy server can lose half of its throughput.</source>
        <translation>MONITOR 会让服务器把每条命令都抄送到本机。运行期间，繁忙的服务器可能损失一半的吞吐量。</translation>
    </message>
    <message>
        <source>This one is now serving %1.</source>
        <translation>此服务器当前的命令量为 %1。</translation>
    </message>
    <message>
        <source>It stops by itself after %1, or sooner under heavy traffic. Only key names are kept.</source>
        <translation>%1后自动停止，流量大时会提前停止。只保留键名。</translation>
    </message>
    <message>
        <source>Watch the traffic</source>
        <translation>监测流量</translation>
    </message>
    <message>
        <source>A line for redis.conf, or for CONFIG SET. Agent Lens never changes a server&apos;s configuration.</source>
        <translation>可写入 redis.conf 或用于 CONFIG SET 的配置行。Agent Lens 从不修改服务器配置。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Since connecting</source>
        <translation>自连接以来</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>最近 5 分钟</translation>
    </message>
    <message>
        <source>Room left</source>
        <translation>内存余量</translation>
    </message>
    <message>
        <source>Findings about the server</source>
        <translation>服务器的问题</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Unavailable: the server is not giving its figures.</source>
        <translation>无法获取：服务器未提供相关数据。</translation>
    </message>
    <message>
        <source>No limit is set (maxmemory), so the server grows until its machine runs out.</source>
        <translation>未设置上限（maxmemory），服务器的内存会一直增长，直到耗尽机器内存。</translation>
    </message>
    <message>
        <source>%1 is in use, and climbing. At this pace it reaches the limit in about %2.</source>
        <translation>已用 %1，且仍在上升。照此速度，约 %2后达到上限。</translation>
    </message>
    <message>
        <source>%1 of the limit is in use.</source>
        <translation>已用上限的 %1。</translation>
    </message>
    <message>
        <source>It holds %1 of the machine&apos;s memory, a fragmentation ratio of %2.</source>
        <translation>实际占用机器内存 %1，内存碎片率为 %2。</translation>
    </message>
    <message>
        <source>None. Memory, connections, the hit rate and the slow log show nothing wrong.</source>
        <translation>无。内存、连接数、命中率和慢日志均未见异常。</translation>
    </message>
    <message>
        <source>None in what could be checked.</source>
        <translation>在能检查的范围内未发现问题。</translation>
    </message>
    <message>
        <source>The server restarted at %1.</source>
        <translation>服务器于 %1 重启。</translation>
    </message>
    <message>
        <source>The server restarted at %1. It had %2 before, and came back with %3.</source>
        <translation>服务器于 %1 重启。重启前有 %2，重启后有 %3。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长耗时</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>latest time</comment>
        <translation>最近一次</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>The slow log could not be read</source>
        <translation>无法读取慢日志</translation>
    </message>
    <message>
        <source>Commands that held up the server, by command and family. Of their arguments, only the key is kept.</source>
        <translation>阻塞过服务器的命令，按命令和键族分组。参数中只保留键名。</translation>
    </message>
    <message>
        <source>Agent Lens&apos;s own are left out.</source>
        <translation>不含 Agent Lens 自身的命令。</translation>
    </message>
    <message>
        <source>Simple commands on small keys are no finding: the machine paused the server, or the key has been trimmed since.</source>
        <translation>小键上的简单命令不算问题：可能是机器让服务器发生了停顿，或该键此后已被裁剪。</translation>
    </message>
    <message>
        <source>Calls on keys that you have trimmed or deleted since are no finding.</source>
        <translation>如果键此后已裁剪或删除，对它的调用不再算作问题。</translation>
    </message>
    <message>
        <source>No slow commands</source>
        <translation>没有慢命令</translation>
    </message>
    <message>
        <source>The log is read again every few seconds.</source>
        <translation>每隔几秒会重新读取日志。</translation>
    </message>
    <message>
        <source>The slow log is unavailable</source>
        <translation>无法获取慢日志</translation>
    </message>
    <message>
        <source>The right to ask for is +slowlog|get.</source>
        <translation>需要申请 +slowlog|get 权限。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Last commands</source>
        <translation>最近的命令</translation>
    </message>
    <message>
        <source>The clients could not be listed</source>
        <translation>无法列出客户端</translation>
    </message>
    <message>
        <source>Agent Lens</source>
        <translation>Agent Lens</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（未命名）</translation>
    </message>
    <message>
        <source>Connections by name and address. Many that are idle, silent for %1, point to a leak or an oversized pool.</source>
        <translation>连接按名称和地址分组。如果有大量空闲连接（%1内无活动），说明可能存在连接泄漏或连接池过大。</translation>
    </message>
    <message>
        <source>The first %1 groups are shown.</source>
        <translation>仅显示前 %1 组。</translation>
    </message>
    <message>
        <source>The clients are unavailable</source>
        <translation>无法获取客户端列表</translation>
    </message>
    <message>
        <source>The right to ask for is +client|list.</source>
        <translation>需要申请 +client|list 权限。</translation>
    </message>
    <message>
        <source>Hot families</source>
        <translation>热点键族</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Measured %1.</source>
        <translation>测量时间：%1。</translation>
    </message>
    <message>
        <source>The keys and families that take most of the traffic.</source>
        <translation>访问量最大的键和键族。</translation>
    </message>
    <message>
        <source>hot · %1</source>
        <translation>热点 · %1</translation>
    </message>
    <message>
        <source>Its own traffic would hide the application&apos;s.</source>
        <translation>扫描自身的流量会掩盖应用的流量。</translation>
    </message>
    <message>
        <source>The traffic could not be measured</source>
        <translation>无法测量流量</translation>
    </message>
    <message>
        <source>Measure again while the application is busy.</source>
        <translation>请在应用繁忙时重新测量。</translation>
    </message>
    <message>
        <source>This server does not rank its keys by use</source>
        <translation>此服务器不按访问量对键排名</translation>
    </message>
    <message>
        <source>A few seconds of MONITOR can show them, at a cost.</source>
        <translation>运行几秒 MONITOR 可以找出热键，但会影响性能。</translation>
    </message>
    <message>
        <source>A connection for support does not run MONITOR.</source>
        <translation>“仅客服”连接不会运行 MONITOR。</translation>
    </message>
    <message>
        <source>Members by score</source>
        <translation>成员的分值分布</translation>
    </message>
    <message>
        <source>members by score</source>
        <translation>成员的分值分布</translation>
    </message>
    <message>
        <source>%1 from %2 to %3. Click to list them.</source>
        <translation>分值在 %2 到 %3 之间的有 %1。点击列出。</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Group or consumer</source>
        <translation>组或消费者</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Unread (lag)</source>
        <translation>未读（lag）</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最近活动</translation>
    </message>
    <message>
        <source>The groups cannot be read</source>
        <translation>无法读取消费者组</translation>
    </message>
    <message>
        <source>No consumer groups</source>
        <translation>没有消费者组</translation>
    </message>
    <message>
        <source>Nothing reads this stream through XREADGROUP.</source>
        <translation>没有客户端通过 XREADGROUP 读取此 Stream。</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>条目 %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>从低到高</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>Tail first</source>
        <translation>从尾到头</translation>
    </message>
    <message>
        <source>Head first</source>
        <translation>从头到尾</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>Parts of the stream</source>
        <translation>Stream 的各部分</translation>
    </message>
    <message>
        <source>Reverses the order</source>
        <translation>反转顺序</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Find a pending entry or its consumer</source>
        <translation>查找待确认条目或其消费者</translation>
    </message>
    <message>
        <source>Find   Ctrl+F</source>
        <translation>查找   Ctrl+F</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>最低分值</translation>
    </message>
    <message>
        <source>From id or time</source>
        <translation>起始 ID 或时间</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高分值</translation>
    </message>
    <message>
        <source>To id or time</source>
        <translation>结束 ID 或时间</translation>
    </message>
    <message>
        <source>From rank</source>
        <translation>起始排名</translation>
    </message>
    <message>
        <source>From index</source>
        <translation>起始索引</translation>
    </message>
    <message>
        <source>Up from %1</source>
        <translation>从 %1 返回上一级</translation>
    </message>
    <message>
        <source>This part is too large to read at once. Press Enter or double-click to list what is in it.</source>
        <translation>这部分太大，无法一次读取。按 Enter 或双击可列出其内容。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>No match so far.</source>
        <translation>暂无匹配项。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Nothing is pending in this group.</source>
        <translation>此组没有待确认的条目。</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>The key&apos;s elements</source>
        <translation>键的元素</translation>
    </message>
    <message>
        <source>The first bits that are set here: %1</source>
        <translation>此处最先置 1 的位：%1</translation>
    </message>
    <message>
        <source>Bit %1 is set</source>
        <translation>第 %1 位为 1</translation>
    </message>
    <message>
        <source>Bit %1 is not set</source>
        <translation>第 %1 位为 0</translation>
    </message>
    <message>
        <source>Sign-ins by day</source>
        <translation>每日签到</translation>
    </message>
    <message>
        <source>%1: signed in (bit %2)</source>
        <translation>%1：已签到（第 %2 位）</translation>
    </message>
    <message>
        <source>%1: not signed in (bit %2)</source>
        <translation>%1：未签到（第 %2 位）</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>会过期</translation>
    </message>
    <message>
        <source>In a session</source>
        <translation>属于某个会话</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>会话 %1</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>The first limit is above the second.</source>
        <translation>下限不能大于上限。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>Any encoding</source>
        <translation>任意编码</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意大小</translation>
    </message>
    <message>
        <source>This server gives no sizes</source>
        <translation>此服务器不提供大小</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>指定范围…</translation>
    </message>
    <message>
        <source>Filter by size</source>
        <translation>按大小筛选</translation>
    </message>
    <message>
        <source>such as 10 KB</source>
        <translation>例如 10 KB</translation>
    </message>
    <message>
        <source>Any expiry</source>
        <translation>任意过期时间</translation>
    </message>
    <message>
        <source>Never expires</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1内</translation>
    </message>
    <message>
        <source>Filter by time left</source>
        <translation>按剩余时间筛选</translation>
    </message>
    <message>
        <source>such as 30m or 7d</source>
        <translation>例如 30m 或 7d</translation>
    </message>
    <message>
        <source>Any family</source>
        <translation>任意键族</translation>
    </message>
    <message>
        <source>Smaller families</source>
        <translation>较小的键族</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting: %1</source>
        <translation>正在导出：%1</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>已将 %1导出到 %2。</translation>
    </message>
    <message>
        <source>Stopped. No file was written.</source>
        <translation>已停止，未写入文件。</translation>
    </message>
    <message>
        <source>Filter keys by name</source>
        <translation>按键名筛选</translation>
    </message>
    <message>
        <source>Part of a name, or a pattern*   Ctrl+L</source>
        <translation>键名片段或模式*   Ctrl+L</translation>
    </message>
    <message>
        <source>With * or ?, it is a pattern as in SCAN. Enter opens the key with exactly this name.</source>
        <translation>含 * 或 ? 时按 SCAN 的模式匹配。按 Enter 打开与此名称完全一致的键。</translation>
    </message>
    <message>
        <source>List as CSV…</source>
        <translation>列表导出为 CSV…</translation>
    </message>
    <message>
        <source>List as JSON…</source>
        <translation>列表导出为 JSON…</translation>
    </message>
    <message>
        <source>Selection as CSV…</source>
        <translation>所选项导出为 CSV…</translation>
    </message>
    <message>
        <source>Selection as JSON…</source>
        <translation>所选项导出为 JSON…</translation>
    </message>
    <message>
        <source>Show on the Memory page</source>
        <translation>在“内存”页中显示</translation>
    </message>
    <message>
        <source>For all keys in the list</source>
        <translation>针对列表中的所有键</translation>
    </message>
    <message>
        <source>Flat list</source>
        <translation>平铺列表</translation>
    </message>
    <message>
        <source>Tree, split at  %1</source>
        <translation>树形，分隔符为  %1</translation>
    </message>
    <message>
        <source>Another separator…</source>
        <translation>其他分隔符…</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the folders of a name?</source>
        <translation>键名中用什么分隔各级文件夹？</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>按名称排序</translation>
    </message>
    <message>
        <source>Sort by type</source>
        <translation>按类型排序</translation>
    </message>
    <message>
        <source>Sort by encoding</source>
        <translation>按编码排序</translation>
    </message>
    <message>
        <source>Sort by size</source>
        <translation>按大小排序</translation>
    </message>
    <message>
        <source>Sort by expiry</source>
        <translation>按过期时间排序</translation>
    </message>
    <message>
        <source>Export keys</source>
        <translation>导出键</translation>
    </message>
    <message>
        <source>Nothing is selected any more, so nothing was exported.</source>
        <translation>已没有选中项，因此未导出任何内容。</translation>
    </message>
    <message>
        <source>Listing the keys…</source>
        <translation>正在列出键…</translation>
    </message>
    <message>
        <source>The connection&apos;s menu, at the top, shows how many keys each database has.</source>
        <translation>顶部的连接菜单会显示每个数据库有多少键。</translation>
    </message>
    <message>
        <source>No key matches</source>
        <translation>没有匹配的键</translation>
    </message>
    <message>
        <source>For a key made since the scan, type its exact name and press Enter.</source>
        <translation>如果是扫描之后创建的键，请输入完整键名并按 Enter。</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>%1 scanned so far</source>
        <translation>已扫描 %1</translation>
    </message>
    <message>
        <source>%1 rows selected</source>
        <translation>已选中 %1 行</translation>
    </message>
    <message>
        <source>Change value…</source>
        <translation>修改值…</translation>
    </message>
    <message>
        <source>Lists the keys of this family</source>
        <translation>列出此键族的键</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Mask credentials</source>
        <translation>凭据脱敏</translation>
    </message>
    <message>
        <source>Reveal credentials</source>
        <translation>显示凭据原文</translation>
    </message>
    <message>
        <source>Hide encoding</source>
        <translation>隐藏编码</translation>
    </message>
    <message>
        <source>Show encoding</source>
        <translation>显示编码</translation>
    </message>
    <message>
        <source>Copy the name</source>
        <translation>复制键名</translation>
    </message>
    <message>
        <source>Choose a key</source>
        <translation>请选择一个键</translation>
    </message>
    <message>
        <source>Or type its exact name and press Enter, even before the scan has met it.</source>
        <translation>也可以输入完整键名并按 Enter，即使还没有扫描到它。</translation>
    </message>
    <message>
        <source>There is no such key</source>
        <translation>此键不存在</translation>
    </message>
    <message>
        <source>%1 has expired, was removed, or never existed.</source>
        <translation>%1 已过期、已被删除，或从未存在。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>The key cannot be read</source>
        <translation>无法读取此键</translation>
    </message>
    <message>
        <source>name serialized by Java</source>
        <translation>键名经 Java 序列化</translation>
    </message>
    <message>
        <source>last used %1 ago</source>
        <translation>上次使用于 %1前</translation>
    </message>
    <message>
        <source>Family: %1</source>
        <translation>键族：%1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>No viewer for the type %1</source>
        <translation>没有 %1 类型的查看器</translation>
    </message>
    <message>
        <source>It comes from a module or a newer server. From the Key menu, it can still be renamed, given an expiry or deleted.</source>
        <translation>此类型来自模块或更新版本的服务器。仍可通过“键”菜单重命名、设置过期时间或删除。</translation>
    </message>
    <message>
        <source>Views of the value</source>
        <translation>值的视图</translation>
    </message>
    <message>
        <source>Read as Protobuf</source>
        <translation>按 Protobuf 读取</translation>
    </message>
    <message>
        <source>The vector&apos;s numbers</source>
        <translation>向量的各个分量</translation>
    </message>
    <message>
        <source>Find in the value</source>
        <translation>在值中查找</translation>
    </message>
    <message>
        <source>First</source>
        <comment>page</comment>
        <translation>第一页</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>page</comment>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>page</comment>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>page</comment>
        <translation>最后一页</translation>
    </message>
    <message>
        <source>The value cannot be read</source>
        <translation>无法读取此值</translation>
    </message>
    <message>
        <source>This view would show what is masked, so it is hidden.</source>
        <translation>此视图会暴露已脱敏的内容，因此已隐藏。</translation>
    </message>
    <message>
        <source>A value this large is read a page at a time, as it is stored.</source>
        <translation>此值较大，按存储原样分页读取。</translation>
    </message>
    <message>
        <source>Decode all %1</source>
        <translation>解码全部 %1</translation>
    </message>
    <message>
        <source>masked</source>
        <translation>已脱敏</translation>
    </message>
    <message>
        <source>About %1 distinct item</source>
        <translation>约 %1 个不重复元素</translation>
    </message>
    <message>
        <source>About %1 distinct items</source>
        <translation>约 %1 个不重复元素</translation>
    </message>
    <message>
        <source>A HyperLogLog in its sparse form, which is small while it has counted few.</source>
        <translation>稀疏格式的 HyperLogLog，计数较少时占用很小。</translation>
    </message>
    <message>
        <source>A HyperLogLog in its dense form, which stays at 12 KB however many it counts.</source>
        <translation>稠密格式的 HyperLogLog，无论计数多少都保持 12 KB。</translation>
    </message>
    <message>
        <source>It keeps no items, only an estimate with a standard error of 0.81%. Counting here does not rewrite it.</source>
        <translation>它不保存元素，只给出标准误差为 0.81% 的估算值。在此处计数不会改写它。</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Signed in on %1 of %2</source>
        <translation>%2 年已签到 %1</translation>
    </message>
    <message>
        <source>Longest streak: %1, from %2 to %3.</source>
        <translation>最长连续签到 %1（%2至%3）。</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>date format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Bit 0 is taken as 1 January.</source>
        <translation>第 0 位视为 1 月 1 日。</translation>
    </message>
    <message>
        <source>A bit past the year&apos;s end is set, so bit 0 may not be 1 January.</source>
        <translation>年末之后的位也被置 1，因此第 0 位可能不是 1 月 1 日。</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>最小值 %1</translation>
    </message>
    <message>
        <source>length (L2 norm) %1</source>
        <translation>模长（L2 范数）%1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>最大值 %1</translation>
    </message>
    <message>
        <source>%1 of %2 bits are set</source>
        <translation>%2 位中有 %1 位为 1</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>Bit %1 is set · Enter for the next</source>
        <translation>第 %1 位为 1 · 按 Enter 查找下一个</translation>
    </message>
    <message>
        <source>At byte %1 · Enter for the next</source>
        <translation>位于第 %1 字节 · 按 Enter 查找下一个</translation>
    </message>
    <message>
        <source>From bit %1</source>
        <translation>从第 %1 位起</translation>
    </message>
    <message>
        <source>From byte %1 of %2</source>
        <translation>从第 %1 字节起，共 %2</translation>
    </message>
    <message>
        <source>Next set bit from…</source>
        <translation>从此位起查找下一个 1…</translation>
    </message>
    <message>
        <source>Save the layout</source>
        <translation>保存布局</translation>
    </message>
    <message>
        <source>Describe this family</source>
        <translation>描述此键族</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Saved as %1. To share it, put a copy in the same folder on a colleague&apos;s computer.</source>
        <translation>已保存为 %1。如需共享，把它复制到同事电脑上的同一文件夹即可。</translation>
    </message>
    <message>
        <source>A dialogue</source>
        <translation>一段对话</translation>
    </message>
    <message>
        <source>A session&apos;s state</source>
        <translation>会话的状态</translation>
    </message>
    <message>
        <source>A ranking of memories</source>
        <translation>记忆排行榜</translation>
    </message>
    <message>
        <source>The texts of memories</source>
        <translation>记忆的文本</translation>
    </message>
    <message>
        <source>A cache entry</source>
        <translation>缓存条目</translation>
    </message>
    <message>
        <source>A lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>A token counter</source>
        <translation>Token 计数器</translation>
    </message>
    <message>
        <source>An index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A list of messages</source>
        <translation>消息列表</translation>
    </message>
    <message>
        <source>One document with all messages</source>
        <translation>包含全部消息的文档</translation>
    </message>
    <message>
        <source>One message</source>
        <translation>单条消息</translation>
    </message>
    <message>
        <source>Oldest first (RPUSH)</source>
        <translation>最早的在前（RPUSH）</translation>
    </message>
    <message>
        <source>Newest first (LPUSH)</source>
        <translation>最新的在前（LPUSH）</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>such as 30m, or: permanent</source>
        <translation>例如 30m，或填“永久”</translation>
    </message>
    <message>
        <source>One key</source>
        <translation>示例键</translation>
    </message>
    <message>
        <source>Select the session&apos;s id in it.</source>
        <translation>请选中其中的会话 ID。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Each key is</source>
        <translation>每个键是</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>存放的是</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Usual TTL</source>
        <translation>通常的 TTL</translation>
    </message>
    <message>
        <source>What these keys are</source>
        <translation>这些键是什么</translation>
    </message>
    <message>
        <source>permanent</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>The pattern takes %1.</source>
        <translation>此模式匹配 %1。</translation>
    </message>
    <message>
        <source>Sessions: %1</source>
        <translation>会话：%1</translation>
    </message>
    <message>
        <source>Memory by part</source>
        <translation>各部分的内存</translation>
    </message>
    <message>
        <source>one key</source>
        <translation>单个键</translation>
    </message>
    <message>
        <source>Ways to list the keys</source>
        <translation>键的列出方式</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>键族</translation>
    </message>
    <message>
        <source>Prefix tree</source>
        <translation>前缀树</translation>
    </message>
    <message>
        <source>Biggest sessions</source>
        <translation>最大的会话</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>所有会话</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>所有键</translation>
    </message>
    <message>
        <source>%1 · drawn by length, since %2</source>
        <translation>%1 · 按长度绘制，原因：%2</translation>
    </message>
    <message>
        <source>%1 · drawn by count, since %2</source>
        <translation>%1 · 按数量绘制，原因：%2</translation>
    </message>
    <message>
        <source>Without sizes, keys can be ranked by length: a string&apos;s bytes, a collection&apos;s elements. On this server, that resets the idle clocks of all keys.</source>
        <translation>无法获取大小时，可以按长度（字符串的字节数或其他类型的元素数）给键排序。在此服务器上，这会重置所有键的空闲计时。</translation>
    </message>
    <message>
        <source>Rank by length</source>
        <translation>按长度排序</translation>
    </message>
    <message>
        <source>Defaults assumed, since the server does not show its limits: %1</source>
        <translation>服务器未提供其上限，按默认值推算：%1</translation>
    </message>
    <message>
        <source>Limits on this server: %1</source>
        <translation>此服务器的上限：%1</translation>
    </message>
    <message>
        <source>A string&apos;s encoding changes its size by only a few bytes, so there is nothing to save here.</source>
        <translation>编码对字符串大小的影响只有几个字节，这里没有可节省的空间。</translation>
    </message>
    <message>
        <source>Lists and streams are kept in compact blocks at any length. To save memory, trim them.</source>
        <translation>列表和 Stream 无论多长都以紧凑块存储。要节省内存，请裁剪它们。</translation>
    </message>
    <message>
        <source>All of these keys are compact already.</source>
        <translation>这些键都已使用紧凑编码。</translation>
    </message>
    <message>
        <source>This type keeps its own format, which no limit changes.</source>
        <translation>此类型使用专有格式，不受任何上限影响。</translation>
    </message>
    <message>
        <source>Share and cost of each encoding</source>
        <translation>各编码的占比和开销</translation>
    </message>
    <message>
        <source>Of keys</source>
        <translation>键数占比</translation>
    </message>
    <message>
        <source>Of memory</source>
        <translation>内存占比</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Why keys are in the large encoding</source>
        <translation>键未使用紧凑编码的原因</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Of the family</source>
        <translation>键族内占比</translation>
    </message>
    <message>
        <source>likeliest savings first</source>
        <translation>最可能节省的在前</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>显示键</translation>
    </message>
    <message>
        <source>Encodings are unavailable</source>
        <translation>无法获取编码</translation>
    </message>
    <message>
        <source>Counting encodings…</source>
        <translation>正在统计编码…</translation>
    </message>
    <message>
        <source>Causes and savings follow when the scan has ended.</source>
        <translation>扫描结束后将显示原因和可节省的内存。</translation>
    </message>
    <message>
        <source>Reading and measuring a sample…</source>
        <translation>正在读取并测量样本…</translation>
    </message>
    <message>
        <source>To find why keys are in the large encoding and what would save memory, Agent Lens reads a sample of %1 and rebuilds it in a private local server. On this server, reading resets a key&apos;s idle clock.</source>
        <translation>为查明键未使用紧凑编码的原因以及如何节省内存，Agent Lens 会抽样读取 %1，并在私有的本地服务器上重建。在此服务器上，读取会重置键的空闲计时。</translation>
    </message>
    <message>
        <source>This user may not look at these keys.</source>
        <translation>当前账号无权查看这些键。</translation>
    </message>
    <message>
        <source>Example ›</source>
        <translation>示例 ›</translation>
    </message>
    <message>
        <source>earlier scans are made up for the demo</source>
        <translation>之前的扫描是为演示虚构的</translation>
    </message>
    <message>
        <source>Chart all</source>
        <translation>绘制全部</translation>
    </message>
    <message>
        <source>Families over time</source>
        <translation>键族随时间的变化</translation>
    </message>
    <message>
        <source>Changes between the two scans</source>
        <translation>两次扫描之间的变化</translation>
    </message>
    <message>
        <source>Family or key</source>
        <translation>键族或键</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>difference</comment>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Forget history…</source>
        <translation>删除历史…</translation>
    </message>
    <message>
        <source>Remove the summaries of all scans of this database from this computer?</source>
        <translation>要从本机删除此数据库所有扫描的摘要吗？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Earlier scan</source>
        <translation>较早的扫描</translation>
    </message>
    <message>
        <source>Later scan</source>
        <translation>较晚的扫描</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>在分布图中显示</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Reading earlier scans…</source>
        <translation>正在读取之前的扫描…</translation>
    </message>
    <message>
        <source>Growth shows once there are two complete scans of the whole database. To collect them while the window is closed, save this connection and schedule: agentlens report NAME --quick</source>
        <translation>对整个数据库完整扫描两次后才会显示增长。如需在窗口关闭时继续收集，请保存此连接并定时运行：agentlens report NAME --quick</translation>
    </message>
    <message>
        <source>No complete scan yet</source>
        <translation>还没有完整的扫描</translation>
    </message>
    <message>
        <source>One scan so far</source>
        <translation>目前只有一次扫描</translation>
    </message>
    <message>
        <source>Until then, &quot;Where it goes&quot; shows the two usual causes: one key far larger than the rest of its family, or a large family whose keys never expire.</source>
        <translation>在此之前，可在“内存去向”中查看两种常见原因：某个键远大于同键族的其他键，或某个较大键族的键永不过期。</translation>
    </message>
    <message>
        <source>Scan all keys now</source>
        <translation>立即扫描所有键</translation>
    </message>
    <message>
        <source>%1 scan is left out.</source>
        <translation>已略去 %1 次扫描。</translation>
    </message>
    <message>
        <source>%1 scans are left out.</source>
        <translation>已略去 %1 次扫描。</translation>
    </message>
    <message>
        <source>Keys are compared by count, since the server gave no sizes.</source>
        <translation>服务器未提供大小，因此按键数比较。</translation>
    </message>
    <message>
        <source>The user who scanned may not look at some keys, whose memory is left out.</source>
        <translation>执行扫描的账号无权查看部分键，这些键的内存未计入。</translation>
    </message>
    <message>
        <source>All keys, and the families that changed most</source>
        <translation>所有键，以及变化最大的键族</translation>
    </message>
    <message>
        <source>Why, and how to mend it</source>
        <translation>原因及修复办法</translation>
    </message>
    <message>
        <source>%1: %2, over</source>
        <translation>%1：%2，已超出</translation>
    </message>
    <message>
        <source>defaults assumed</source>
        <translation>按默认值推算</translation>
    </message>
    <message>
        <source>Compact…</source>
        <translation>转为紧凑编码…</translation>
    </message>
    <message>
        <source>The server does not show its limits to this user (CONFIG GET).</source>
        <translation>服务器不向当前账号提供其上限（CONFIG GET）。</translation>
    </message>
    <message>
        <source>The key is gone.</source>
        <translation>此键已不存在。</translation>
    </message>
    <message>
        <source>Views of memory</source>
        <translation>内存的视图</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>内存去向</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Neither compacting nor any reasonable limit would save memory on these keys.</source>
        <translation>无论是转为紧凑编码还是合理调整上限，这些键都省不出内存。</translation>
    </message>
    <message>
        <source>Measured on a sample of %1, rebuilt in a private local %2. Nothing was changed on your server.</source>
        <translation>抽样 %1，在私有的本地 %2 上重建后测得。你的服务器未作任何改动。</translation>
    </message>
    <message>
        <source>A limit holds for all keys of this type on the server, and makes the compact ones slower to search. Keys that exist stay large until they are compacted or written afresh.</source>
        <translation>上限对服务器上此类型的所有键都生效，调高后紧凑编码的键查找会变慢。已有的键在转为紧凑编码或重新写入之前不会变小。</translation>
    </message>
    <message>
        <source>What would save memory</source>
        <translation>如何节省内存</translation>
    </message>
    <message>
        <source>Savings are computed, not measured. %1</source>
        <translation>节省量为计算值，未实测。%1</translation>
    </message>
    <message>
        <source>Compact the keys that have shrunk</source>
        <translation>把已缩小的键转为紧凑编码</translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation>复制配置</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>For redis.conf or CONFIG SET. Agent Lens never sets it.</source>
        <translation>用于 redis.conf 或 CONFIG SET。Agent Lens 不会替你设置。</translation>
    </message>
    <message>
        <source>saves %1</source>
        <translation>节省 %1</translation>
    </message>
    <message>
        <source>%1 made compact</source>
        <translation>%1将转为紧凑编码</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The other keys of its family average %1.</source>
        <translation>同键族的其他键平均 %1。</translation>
    </message>
    <message>
        <source>Open session</source>
        <translation>打开会话</translation>
    </message>
    <message>
        <source>Growth ›</source>
        <translation>增长 ›</translation>
    </message>
    <message>
        <source>Why, and savings ›</source>
        <translation>原因与节省办法 ›</translation>
    </message>
    <message>
        <source>Describe this family…</source>
        <translation>描述此键族…</translation>
    </message>
    <message>
        <source>Key sizes</source>
        <translation>键的大小</translation>
    </message>
    <message>
        <source>Time to expiry</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>share of keys</source>
        <translation>键数占比</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>within</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>this user may not look at it</source>
        <translation>当前账号无权查看</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>of the keys seen</source>
        <translation>占已扫描的键</translation>
    </message>
    <message>
        <source>Unavailable: the server does not answer OBJECT ENCODING for these keys.</source>
        <translation>无法获取：服务器不响应这些键的 OBJECT ENCODING。</translation>
    </message>
    <message>
        <source>Unavailable: %1.</source>
        <translation>无法获取：%1。</translation>
    </message>
    <message>
        <source>db %1 (%2)</source>
        <translation>db %1（%2）</translation>
    </message>
    <message>
        <source>Once an application has written to it, press Rescan.</source>
        <translation>应用写入数据后，请点击“重新扫描”。</translation>
    </message>
    <message>
        <source>There are keys in %1. Choose a database in the connection&apos;s menu, at the top left.</source>
        <translation>以下数据库中有键：%1。请在左上角的连接菜单中选择数据库。</translation>
    </message>
    <message>
        <source>none expire</source>
        <translation>都不过期</translation>
    </message>
    <message>
        <source>%1 never expire</source>
        <translation>%1 永不过期</translation>
    </message>
    <message>
        <source>Largest families of keys</source>
        <translation>最大的键族</translation>
    </message>
    <message>
        <source>%1 in keys</source>
        <translation>键共占 %1</translation>
    </message>
    <message>
        <source>Shares are of the number of keys, because %1.</source>
        <translation>占比按键数计算，原因：%1。</translation>
    </message>
    <message>
        <source>%1
%2, such as %3</source>
        <translation>%1
%2，例如 %3</translation>
    </message>
    <message>
        <source>None so far. Some are recognised only at the end of the scan.</source>
        <translation>暂未发现。有些框架要到扫描结束时才能识别。</translation>
    </message>
    <message>
        <source>No agent has written anything here yet.</source>
        <translation>还没有智能体在这里写入数据。</translation>
    </message>
    <message>
        <source>No agent data was found here. If a family does hold conversations, select it on the Memory page and describe it.</source>
        <translation>这里未发现智能体数据。如果某个键族确实存放着对话，请在“内存”页选中并描述它。</translation>
    </message>
    <message>
        <source>Show an example</source>
        <translation>显示示例</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>One HTML file with these figures, charts and all findings. It holds no conversation.</source>
        <translation>一个 HTML 文件，包含这些数字、图表和发现的所有问题，不含任何对话。</translation>
    </message>
    <message>
        <source>Commands timing out?</source>
        <translation>命令超时？</translation>
    </message>
    <message>
        <source>Find a conversation</source>
        <translation>查找对话</translation>
    </message>
    <message>
        <source>A user id, a session id, or words that were said</source>
        <translation>用户 ID、会话 ID 或说过的话</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>What the whole server uses: all its databases, and its own buffers. Opens the Memory page.</source>
        <translation>整台服务器的用量，包括所有数据库和服务器自身的缓冲区。点击打开“内存”页。</translation>
    </message>
    <message>
        <source>A session is one conversation, with what the agent remembers of it. Opens the Sessions page.</source>
        <translation>会话是一段对话，连同智能体从中记住的内容。点击打开“会话”页。</translation>
    </message>
    <message>
        <source>A family is the keys whose names follow one pattern. Opens the Keys page.</source>
        <translation>键族是名称符合同一模式的一组键。点击打开“键”页。</translation>
    </message>
    <message>
        <source>These keys stay until something deletes them, as some are meant to. Opens the Memory page.</source>
        <translation>这些键在被删除前会一直保留，其中有些本该如此。点击打开“内存”页。</translation>
    </message>
    <message>
        <source>How often applications find the key that they ask for. Agent Lens&apos;s own lookups are left out. Opens the Health page.</source>
        <translation>应用查询的键有多少能找到，不含 Agent Lens 自己的查询。点击打开“健康”页。</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Choose another place</source>
        <translation>选择其他位置</translation>
    </message>
    <message>
        <source>The report was saved as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>The report was saved as %1, without findings: the checks have not finished.</source>
        <translation>报告已保存为 %1，但不含发现的问题：检查尚未完成。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>See what grew</source>
        <translation>查看增长情况</translation>
    </message>
    <message>
        <source>These are the last figures that were read.</source>
        <translation>这些是最后一次读取到的数字。</translation>
    </message>
    <message>
        <source>The server is not answering</source>
        <translation>服务器没有响应</translation>
    </message>
    <message>
        <source>Counting keys…</source>
        <translation>正在统计键…</translation>
    </message>
    <message>
        <source>Checking for problems…</source>
        <translation>正在检查问题…</translation>
    </message>
    <message>
        <source>freed as they expire</source>
        <translation>随过期释放</translation>
    </message>
    <message>
        <source>would be freed</source>
        <translation>可释放</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>全部问题</translation>
    </message>
    <message>
        <source>Open the finding</source>
        <translation>查看此问题</translation>
    </message>
    <message>
        <source>Counting keys first…</source>
        <translation>正在统计键，随后检查…</translation>
    </message>
    <message>
        <source>The checks begin once every key is counted.</source>
        <translation>所有键统计完后开始检查。</translation>
    </message>
    <message>
        <source>Looking for big keys, missing expiries and other faults.</source>
        <translation>正在查找大键、缺少过期时间等问题。</translation>
    </message>
    <message>
        <source>The keys were not checked</source>
        <translation>未检查这些键</translation>
    </message>
    <message>
        <source>Nothing to do in the part that was scanned</source>
        <translation>已扫描的部分无需处理</translation>
    </message>
    <message>
        <source>Nothing to do in what could be checked</source>
        <translation>能检查的部分无需处理</translation>
    </message>
    <message>
        <source>Nothing to do in what was checked</source>
        <translation>已检查的部分无需处理</translation>
    </message>
    <message>
        <source>On this server, reading a key resets its idle clock, so only some were read.</source>
        <translation>在此服务器上读取键会重置其空闲计时，因此只读取了一部分。</translation>
    </message>
    <message>
        <source>Open the findings</source>
        <translation>查看问题</translation>
    </message>
    <message>
        <source>Nothing needs doing</source>
        <translation>无需处理</translation>
    </message>
    <message>
        <source>There are no keys to check.</source>
        <translation>没有可检查的键。</translation>
    </message>
    <message>
        <source>The checks for big keys, forgotten expiries and other faults found nothing.</source>
        <translation>已检查大键、漏设过期时间等问题，均未发现。</translation>
    </message>
    <message>
        <source>session id</source>
        <translation>会话 ID</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>part of an id</source>
        <translation>ID 片段</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>part of a user</source>
        <translation>用户 ID 片段</translation>
    </message>
    <message>
        <source>said</source>
        <translation>对话内容</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Only session ids were searched. To find a user or what was said, every session has to be read. That changes no data, but on %1 they then all count as just used, which affects what a full server drops first.</source>
        <translation>只搜索了会话 ID。要查找用户或对话内容，必须读取每个会话。这不会修改数据，但在 %1 上，这些会话都会被视为刚刚用过，从而影响服务器内存满时先淘汰哪些数据。</translation>
    </message>
    <message>
        <source>Search everything</source>
        <translation>搜索全部内容</translation>
    </message>
    <message>
        <source>The sessions were listed %1 ago. Those that have begun since are missing here.</source>
        <translation>会话列表是 %1前获取的，不含此后开始的会话。</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Type in the box above</source>
        <translation>请在上方的搜索框中输入</translation>
    </message>
    <message>
        <source>A session id or part of one, a user id, a key, or words that were said.</source>
        <translation>会话 ID 或其片段、用户 ID、键名，或说过的话。</translation>
    </message>
    <message>
        <source>This is the name of a key</source>
        <translation>这是一个键的名称</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No session id matches</source>
        <translation>没有匹配的会话 ID</translation>
    </message>
    <message>
        <source>If this is a user&apos;s id, or words that were said, choose Search everything.</source>
        <translation>如果这是用户 ID 或说过的话，请选择“搜索全部内容”。</translation>
    </message>
    <message>
        <source>No session matches</source>
        <translation>没有匹配的会话</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Erase this user…</source>
        <translation>清除此用户…</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>No session is stored under this user&apos;s id</source>
        <translation>此用户 ID 下没有存储会话</translation>
    </message>
    <message>
        <source>%1, the latest %2 shown</source>
        <translation>%1，显示最近的 %2 个</translation>
    </message>
    <message>
        <source>No memories</source>
        <translation>没有记忆</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Earlier messages load as you scroll up</source>
        <translation>向上滚动可加载更早的消息</translation>
    </message>
    <message>
        <source>↓ %1 new</source>
        <translation>↓ %1 条新消息</translation>
    </message>
    <message>
        <source>↓ Newest</source>
        <translation>↓ 最新消息</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Copy all %1 characters</source>
        <translation>复制全部 %1 个字符</translation>
    </message>
    <message>
        <source>[image: %1]</source>
        <translation>[图片：%1]</translation>
    </message>
    <message>
        <source>no longer in the window</source>
        <translation>已不在窗口内</translation>
    </message>
    <message>
        <source>Reasoning: %1</source>
        <translation>推理：%1</translation>
    </message>
    <message>
        <source>[attachment: %1]</source>
        <translation>[附件：%1]</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>已返回</translation>
    </message>
    <message>
        <source>Follow new messages</source>
        <translation>实时跟踪新消息</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Copy this message</source>
        <translation>复制此消息</translation>
    </message>
    <message>
        <source>What may have gone wrong:</source>
        <translation>可能的原因：</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Open the other</source>
        <translation>打开另一个</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>列出这些会话</translation>
    </message>
    <message>
        <source>Choose a session</source>
        <translation>请选择一个会话</translation>
    </message>
    <message>
        <source>Pick one from the list, or type its id or its user&apos;s.</source>
        <translation>从列表中选择，或输入会话 ID 或用户 ID。</translation>
    </message>
    <message>
        <source>There is no session %1</source>
        <translation>会话 %1 不存在</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>about %1 tokens</source>
        <translation>约 %1 Token</translation>
    </message>
    <message>
        <source>Window %1 of %2 messages</source>
        <translation>窗口 %1 / %2 条消息</translation>
    </message>
    <message>
        <source>Window %1 of %2 rounds</source>
        <translation>窗口 %1 / %2 轮</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>This login may not read the session&apos;s dialogue, if it has one.</source>
        <translation>当前账号无权读取此会话的对话（如果有）。</translation>
    </message>
    <message>
        <source>No dialogue</source>
        <translation>没有对话</translation>
    </message>
    <message>
        <source>Its messages have expired or were never stored. What remains is on the right.</source>
        <translation>消息已过期或从未存储。剩余的数据显示在右侧。</translation>
    </message>
    <message>
        <source>expires in %1</source>
        <translation>%1后过期</translation>
    </message>
    <message>
        <source>This id also names a session in: %1.</source>
        <translation>以下位置也有使用此 ID 的会话：%1。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>This session has another dialogue, in %1.</source>
        <translation>此会话还有另一段对话，位于 %1。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>This user&apos;s sessions, memories and tokens</source>
        <translation>此用户的会话、记忆和 Token</translation>
    </message>
    <message>
        <source>Show the key in Memory</source>
        <translation>在“内存”页中显示此键</translation>
    </message>
    <message>
        <source>No state is stored.</source>
        <translation>没有存储状态。</translation>
    </message>
    <message>
        <source>This is only the first part of a large state.</source>
        <translation>状态较大，这里只显示开头部分。</translation>
    </message>
    <message>
        <source>Summary: %1</source>
        <translation>摘要：%1</translation>
    </message>
    <message>
        <source>There may be more: the user&apos;s view looks through all memories.</source>
        <translation>可能还有更多：用户视图会查找所有记忆。</translation>
    </message>
    <message>
        <source>%1
id %2, score %3</source>
        <translation>%1
ID %2，分值 %3</translation>
    </message>
    <message>
        <source>This login may not read the session&apos;s memories, if it has any.</source>
        <translation>当前账号无权读取此会话的记忆（如果有）。</translation>
    </message>
    <message>
        <source>Nothing is remembered for this session.</source>
        <translation>此会话没有记忆。</translation>
    </message>
    <message>
        <source>best %1 of %2</source>
        <translation>前 %1 条，共 %2 条</translation>
    </message>
    <message>
        <source>best first</source>
        <translation>排名高的在前</translation>
    </message>
    <message>
        <source>encoding unavailable</source>
        <translation>无法获取编码</translation>
    </message>
    <message>
        <source>expires on %1</source>
        <translation>将于 %1 过期</translation>
    </message>
    <message>
        <source>first %1 of %2 · %3</source>
        <translation>前 %1 个，共 %2 个 · %3</translation>
    </message>
    <message>
        <source>User&apos;s tokens: %1 · never reset</source>
        <translation>用户已用 Token：%1 · 永不重置</translation>
    </message>
    <message>
        <source>User&apos;s tokens: %1 · reset in %2</source>
        <translation>用户已用 Token：%1 · %2后重置</translation>
    </message>
    <message>
        <source>Where was it looked for?</source>
        <translation>查找了哪些位置？</translation>
    </message>
    <message>
        <source>Not allowed to read</source>
        <translation>无权读取</translation>
    </message>
    <message>
        <source>%1 msg</source>
        <translation>%1 条</translation>
    </message>
    <message>
        <source>%1 msgs</source>
        <translation>%1 条</translation>
    </message>
    <message>
        <source>Filter by session id or user id</source>
        <translation>按会话 ID 或用户 ID 筛选</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>最近活跃</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>会话 ID</translation>
    </message>
    <message>
        <source>Last message</source>
        <translation>最后一条消息</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <translation>倒序</translation>
    </message>
    <message>
        <source>%1 · read %2</source>
        <translation>%1 · 已读取 %2</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>This order takes a look into every session.</source>
        <translation>按此方式排序需要查看每个会话。</translation>
    </message>
    <message>
        <source>Only session ids were searched. Finding a user takes a look into every session.</source>
        <translation>只搜索了会话 ID。查找用户需要查看每个会话。</translation>
    </message>
    <message>
        <source>On %1 that resets their idle clocks, which eviction goes by.</source>
        <translation>在 %1 上这会重置它们的空闲计时，而淘汰以此为依据。</translation>
    </message>
    <message>
        <source>Read all sessions</source>
        <translation>读取所有会话</translation>
    </message>
    <message>
        <source>No sessions here</source>
        <translation>这里没有会话</translation>
    </message>
    <message>
        <source>No key in this database belongs to a known layout. Try another database, or see the Memory page for what it holds.</source>
        <translation>此数据库中没有属于已知布局的键。请换一个数据库，或到“内存”页查看其中的内容。</translation>
    </message>
    <message>
        <source>It may have expired, or have begun since the last scan.</source>
        <translation>会话可能已过期，或是上次扫描之后才开始的。</translation>
    </message>
    <message>
        <source>Copy a command that opens it</source>
        <translation>复制打开此会话的命令</translation>
    </message>
    <message>
        <source>Flip the order</source>
        <translation>反转顺序</translation>
    </message>
    <message>
        <source>Show this user&apos;s sessions</source>
        <translation>显示此用户的会话</translation>
    </message>
    <message>
        <source>Mask personal data</source>
        <translation>个人信息脱敏</translation>
    </message>
    <message>
        <source>Mask e-mail addresses and phone, card and ID numbers, here and in exports</source>
        <translation>在此处和导出文件中隐去邮箱、电话、卡号和证件号</translation>
    </message>
    <message>
        <source>Copy transcript</source>
        <translation>复制对话记录</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The transcript was copied.</source>
        <translation>已复制对话记录。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Masking can miss names and addresses: read it before you pass it on.</source>
        <translation>脱敏可能漏掉姓名和地址，转发前请先通读一遍。</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>The command was copied. It has the session&apos;s id in full, with what is masked here.</source>
        <translation>已复制命令。其中含有完整的会话 ID，包括此处已脱敏的部分。</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>纯文本 (*.txt)</translation>
    </message>
    <message>
        <source>Export the session</source>
        <translation>导出会话</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>页面内</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>下一个控件</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>上一个控件</translation>
    </message>
    <message>
        <source>Open a row</source>
        <translation>打开一行</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>按下按钮</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>右键菜单</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>%1 finding</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source> · scanned %1 ago in %2 s</source>
        <translation> · 扫描于 %1前，耗时 %2 秒</translation>
    </message>
    <message>
        <source>%1, cluster of %2 primaries</source>
        <translation>%1，集群，%2 个主节点</translation>
    </message>
    <message>
        <source>reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 没有响应</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Changes allowed · Lock</source>
        <translation>已允许修改 · 锁定</translation>
    </message>
    <message>
        <source>Read-only · Allow changes</source>
        <translation>只读 · 允许修改</translation>
    </message>
    <message>
        <source>Changes lock again after %1.</source>
        <translation>%1后将重新锁定，禁止修改。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Find a session, a user, a key or words   %1</source>
        <translation>查找会话、用户、键或对话内容   %1</translation>
    </message>
    <message>
        <source>Pattern…</source>
        <translation>模式…</translation>
    </message>
    <message>
        <source>Scan only the keys that match a pattern</source>
        <translation>只扫描匹配某个模式的键</translation>
    </message>
    <message>
        <source>production</source>
        <translation>生产环境</translation>
    </message>
    <message>
        <source>support only</source>
        <translation>仅客服</translation>
    </message>
    <message>
        <source>A cluster, read as one database</source>
        <translation>集群，作为一个数据库读取</translation>
    </message>
    <message>
        <source>Copy the command that opens it</source>
        <translation>复制打开此连接的命令</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Other databases</source>
        <translation>其他数据库</translation>
    </message>
    <message>
        <source>Scan a pattern</source>
        <translation>按模式扫描</translation>
    </message>
    <message>
        <source>Count only the keys that match, such as agent:dialogue:*
A lone * is all keys.</source>
        <translation>只统计匹配的键，例如 agent:dialogue:*
单独一个 * 表示所有键。</translation>
    </message>
    <message>
        <source>What will be unavailable</source>
        <translation>不可用的功能</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>What the test found</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>The test changed nothing on the server.</source>
        <translation>测试未对服务器作任何改动。</translation>
    </message>
    <message>
        <source>db %1</source>
        <translation>db %1</translation>
    </message>
    <message>
        <source>Production: changes ask for the connection&apos;s name</source>
        <translation>生产环境：修改前需输入连接名称</translation>
    </message>
    <message>
        <source>Support only: nothing can be changed, and personal data is masked</source>
        <translation>仅客服：不能做任何修改，个人信息会脱敏</translation>
    </message>
    <message>
        <source>Keep its password in the keychain</source>
        <translation>把密码保存到系统钥匙串</translation>
    </message>
    <message>
        <source>Paste a URL, or fill in the fields below</source>
        <translation>粘贴 URL，或填写下面各项</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>A name, to keep this connection</source>
        <translation>填写名称即可保存此连接</translation>
    </message>
    <message>
        <source>Count keys in each</source>
        <translation>统计各库的键数</translation>
    </message>
    <message>
        <source>Host, or the path of a Unix socket</source>
        <translation>主机或 Unix 套接字路径</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>from the keychain</source>
        <translation>取自系统钥匙串</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Ways in</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Encrypt the connection with TLS</source>
        <translation>使用 TLS 加密连接</translation>
    </message>
    <message>
        <source>The server&apos;s issuer and name are always verified.</source>
        <translation>始终验证服务器证书的颁发者和名称。</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>the system&apos;s</source>
        <translation>使用系统证书</translation>
    </message>
    <message>
        <source>Name in its certificate (SNI)</source>
        <translation>证书中的名称（SNI）</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>与主机相同</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Reach the server through an SSH host</source>
        <translation>通过 SSH 主机访问服务器</translation>
    </message>
    <message>
        <source>On the Server tab, name the server as the SSH host sees it.</source>
        <translation>请在“服务器”选项卡中填写从 SSH 主机访问服务器所用的地址。</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>user@host:22, or a name from your SSH configuration</source>
        <translation>user@host:22，或 SSH 配置中的名称</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>SSH private key</comment>
        <translation>私钥</translation>
    </message>
    <message>
        <source>your agent&apos;s, or your usual</source>
        <translation>使用 ssh-agent 或默认私钥</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>使用你自己的配置</translation>
    </message>
    <message>
        <source>Find the primary through Sentinel, and follow it</source>
        <translation>通过 Sentinel 查找并跟随主节点</translation>
    </message>
    <message>
        <source>On the Server tab, give a sentinel&apos;s address and the primary&apos;s login.</source>
        <translation>请在“服务器”选项卡中填写哨兵的地址和主节点的登录信息。</translation>
    </message>
    <message>
        <source>The primary&apos;s name</source>
        <translation>主节点名称</translation>
    </message>
    <message>
        <source>such as mymaster</source>
        <translation>例如 mymaster</translation>
    </message>
    <message>
        <source>Further sentinels</source>
        <translation>其他哨兵</translation>
    </message>
    <message>
        <source>The sentinels&apos; user</source>
        <translation>哨兵的用户名</translation>
    </message>
    <message>
        <source>The sentinels&apos; password</source>
        <translation>哨兵的密码</translation>
    </message>
    <message>
        <source>Cluster and replicas</source>
        <translation>集群和从节点</translation>
    </message>
    <message>
        <source>Read from the replicas of a cluster or Sentinel set</source>
        <translation>读取集群或 Sentinel 的从节点</translation>
    </message>
    <message>
        <source>A cluster needs no setting: it is found from any of its nodes.</source>
        <translation>集群无需设置：连接任一节点即可发现。</translation>
    </message>
    <message>
        <source>Nodes that announce an address which does not work from here</source>
        <translation>公布的地址无法从本机访问的节点</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>已保存的连接</translation>
    </message>
    <message>
        <source>None yet. Give a connection a name, and it will be here next time.</source>
        <translation>还没有。给连接起个名字，下次就会出现在这里。</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>新建连接</translation>
    </message>
    <message>
        <source>See what your agents keep in Redis: conversations, memories, and what they cost.</source>
        <translation>查看智能体存放在 Redis 中的数据：对话、记忆，以及它们的开销。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Import connections</source>
        <translation>导入连接</translation>
    </message>
    <message>
        <source>Connections (*.json);;All files (*)</source>
        <translation>连接 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export the connections, without passwords</source>
        <translation>导出连接（不含密码）</translation>
    </message>
    <message>
        <source>Forget the connection %1, with its saved password? The server is left as it is.</source>
        <translation>要删除连接 %1 及其保存的密码吗？服务器不受影响。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>No server at hand?</source>
        <translation>手头没有服务器？</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>A shop&apos;s support bot on a private server, which ends with this window.</source>
        <translation>一家网店的客服机器人，运行在私有服务器上，随此窗口关闭而结束。</translation>
    </message>
    <message>
        <source>Opens read-only.</source>
        <translation>以只读方式打开。</translation>
    </message>
    <message>
        <source>Give the connection a name to save it under.</source>
        <translation>请先给连接起个名字再保存。</translation>
    </message>
    <message>
        <source>Testing the connection to %1…</source>
        <translation>正在测试与 %1 的连接…</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>Double-click to connect</source>
        <translation>双击连接</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Agent Lens will connect as soon as that is done.</source>
        <translation>完成后 Agent Lens 会立即连接。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须指定 --%1。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 up.</source>
        <translation>%1 必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Add --confirm &apos;%1&apos;.</source>
        <translation>请加上 --confirm &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在生成计划</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>正在修改</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Easing off</source>
        <translation>已自动降速</translation>
    </message>
    <message>
        <source>Nothing was changed, because a layout file that may protect these keys cannot be read.</source>
        <translation>有布局文件无法读取，而这些键可能受其保护，因此未做任何修改。</translation>
    </message>
    <message>
        <source>Mend it, or move it away.</source>
        <translation>请修复或移走该文件。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Nothing was written, because the file has bad rows.</source>
        <translation>文件中有错误行，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>Mend them, or add --skip-bad.</source>
        <translation>请修正这些行，或加上 --skip-bad。</translation>
    </message>
    <message>
        <source>--idle does not go with --ttl never.</source>
        <translation>--idle 不能与 --ttl never 同时使用。</translation>
    </message>
    <message>
        <source>--piecemeal does not go with --over or --idle.</source>
        <translation>--piecemeal 不能与 --over 或 --idle 同时使用。</translation>
    </message>
    <message>
        <source>--newest is head or tail.</source>
        <translation>--newest 只能是 head 或 tail。</translation>
    </message>
    <message>
        <source>No layout says which end of some of these lists is the newest.</source>
        <translation>部分列表没有布局说明哪一端最新。</translation>
    </message>
    <message>
        <source>Add --newest head if they are written with LPUSH, or --newest tail for RPUSH.</source>
        <translation>用 LPUSH 写入的请加上 --newest head，用 RPUSH 写入的请加上 --newest tail。</translation>
    </message>
    <message>
        <source>Carry it out. Without this, nothing changes.</source>
        <translation>实际执行。不加此选项则不做任何修改。</translation>
    </message>
    <message>
        <source>The connection&apos;s name, where it is marked as production.</source>
        <translation>连接名称，连接标记为生产环境时需要。</translation>
    </message>
    <message>
        <source>At most this many keys a second.</source>
        <translation>每秒最多处理的键数。</translation>
    </message>
    <message>
        <source>Go on although this user lacks the rights to undo it.</source>
        <translation>即使当前账号没有撤销所需的权限，也继续执行。</translation>
    </message>
    <message>
        <source>The keys, as a pattern such as &apos;agent:dialogue:*&apos;. Required.</source>
        <translation>要处理的键，用模式表示，如 &apos;agent:dialogue:*&apos;。必填。</translation>
    </message>
    <message>
        <source>Do not add 0-10% to each expiry, which keeps the keys from all going at once.</source>
        <translation>不给各键的过期时间随机增加 0-10%（增加是为了避免集中过期）。</translation>
    </message>
    <message>
        <source>Give an expiry to keys that have none.</source>
        <translation>为没有过期时间的键设置过期时间。</translation>
    </message>
    <message>
        <source>Such as 30m or &apos;7 days&apos;; never removes expiries. Required.</source>
        <translation>如 30m 或 &apos;7 days&apos;；never 表示移除过期时间。必填。</translation>
    </message>
    <message>
        <source>Also change the expiry of keys that have one.</source>
        <translation>已有过期时间的键也一并修改。</translation>
    </message>
    <message>
        <source>Leave out keys that were used within this time.</source>
        <translation>排除这段时间内用过的键。</translation>
    </message>
    <message>
        <source>Delete keys, with a backup.</source>
        <translation>备份并删除键。</translation>
    </message>
    <message>
        <source>Only keys bigger than this, such as 1MB.</source>
        <translation>仅处理超过此大小的键，如 1MB。</translation>
    </message>
    <message>
        <source>Only keys unused for this long, such as 7d.</source>
        <translation>仅处理空闲达到此时长的键，如 7d。</translation>
    </message>
    <message>
        <source>Also delete keys that others of their session depend on, and leave indexes as they are.</source>
        <translation>即使同一会话的其他键依赖这些键也照样删除，且不更新索引。</translation>
    </message>
    <message>
        <source>Empty hashes and sets piece by piece, for those that never rest.</source>
        <translation>分批清空哈希和集合，适用于持续写入的键。</translation>
    </message>
    <message>
        <source>Cut lists and streams to their newest elements, and rankings to their top.</source>
        <translation>裁剪列表和 Stream，只留最新的元素；排行榜只留前几名。</translation>
    </message>
    <message>
        <source>How many elements stay. Required. Before Redis 7.2, counting them resets idle clocks, in a preview too.</source>
        <translation>保留的元素数。必填。Redis 7.2 之前，统计元素数会重置空闲计时，预览时也不例外。</translation>
    </message>
    <message>
        <source>head or tail: the newest end of lists that no layout knows.</source>
        <translation>head 或 tail：布局未知的列表哪一端最新。</translation>
    </message>
    <message>
        <source>Fill a cache from JSON Lines, a JSON array or CSV.</source>
        <translation>用 JSON Lines、JSON 数组或 CSV 文件预热缓存。</translation>
    </message>
    <message>
        <source>For rows without their own; 30m unless given.</source>
        <translation>未指定 ttl 的行所用的过期时间；默认 30m。</translation>
    </message>
    <message>
        <source>Of the keys; %1 unless given.</source>
        <translation>键前缀；默认 %1。</translation>
    </message>
    <message>
        <source>After the prefix; %1 unless given.</source>
        <translation>前缀之后的版本号；默认 %1。</translation>
    </message>
    <message>
        <source>Overwrite entries that are already cached.</source>
        <translation>覆盖已缓存的条目。</translation>
    </message>
    <message>
        <source>Write the good rows although some are bad.</source>
        <translation>跳过错误行，写入其余各行。</translation>
    </message>
    <message>
        <source>Take an action back.</source>
        <translation>撤销一项操作。</translation>
    </message>
    <message>
        <source>Although the server has restarted since.</source>
        <translation>即使服务器此后重启过也撤销。</translation>
    </message>
    <message>
        <source>Restore keys that exist again as KEY:restored-ACTION.</source>
        <translation>同名键已重新出现时，恢复为 KEY:restored-ACTION。</translation>
    </message>
    <message>
        <source>A fresh expiry for keys whose own has passed.</source>
        <translation>为原过期时间已到的键设置新的过期时间。</translation>
    </message>
    <message>
        <source>List the actions, newest first.</source>
        <translation>列出操作历史，最新的在前。</translation>
    </message>
    <message>
        <source>First wipe this action&apos;s backup from the disk.</source>
        <translation>先从磁盘上销毁此操作的备份。</translation>
    </message>
    <message>
        <source>… and %1 more; --json lists them all.</source>
        <translation>… 另有 %1 个；用 --json 可列出全部。</translation>
    </message>
    <message>
        <source>%1 left as it is</source>
        <translation>%1 个保持不变</translation>
    </message>
    <message>
        <source>%1 left as they are</source>
        <translation>%1 个保持不变</translation>
    </message>
    <message>
        <source>
This is a preview. Add --apply to carry it out.</source>
        <translation>
以上仅为预览。加上 --apply 才会执行。</translation>
    </message>
    <message>
        <source>%1 changed, %2 skipped, %3 failed.</source>
        <translation>已修改 %1，跳过 %2 个，失败 %3 个。</translation>
    </message>
    <message>
        <source>%1 freed.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>%1 will be freed as the keys expire.</source>
        <translation>随着键过期，将释放 %1。</translation>
    </message>
    <message>
        <source>The keys could not be read again to verify this.</source>
        <translation>无法重新读取这些键，结果未经验证。</translation>
    </message>
    <message>
        <source>To take it back: agentlens undo %1 %2 --apply</source>
        <translation>如需撤销：agentlens undo %1 %2 --apply</translation>
    </message>
    <message>
        <source>%1 restored, %2 skipped, %3 failed.</source>
        <translation>已恢复 %1，跳过 %2 个，失败 %3 个。</translation>
    </message>
    <message>
        <source>%1 would be restored, %2 skipped, %3 failed.
This is a preview. Add --apply to carry it out.</source>
        <translation>预计恢复 %1，跳过 %2 个，失败 %3 个。
以上仅为预览。加上 --apply 才会执行。</translation>
    </message>
    <message>
        <source>With --beside, %1 can be restored under another name.</source>
        <translation>加上 --beside，可将 %1恢复到另一个键名下。</translation>
    </message>
    <message>
        <source>With --ttl, %1 can be restored with a fresh expiry.</source>
        <translation>加上 --ttl，可恢复 %1并设置新的过期时间。</translation>
    </message>
    <message>
        <source>The server has restarted or been replaced since, so this needs --force.</source>
        <translation>服务器此后已重启或更换，因此需要加上 --force。</translation>
    </message>
    <message>
        <source>No actions yet.</source>
        <translation>尚无操作记录。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Backup kept until</source>
        <translation>备份保留至</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>purged</source>
        <translation>已销毁</translation>
    </message>
    <message>
        <source>The password comes from the keychain, from %1, or from a terminal.</source>
        <translation>密码取自系统钥匙串、%1 或终端输入。</translation>
    </message>
    <message>
        <source>The sentinels&apos; password:</source>
        <translation>哨兵密码：</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>密码：</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>That is not a command.</source>
        <translation>没有这个命令。</translation>
    </message>
    <message>
        <source>The pages are: %1.</source>
        <translation>可用的页面：%1。</translation>
    </message>
    <message>
        <source>Give either a target or --demo.</source>
        <translation>目标和 --demo 只能指定一个。</translation>
    </message>
    <message>
        <source>The options of the way in need a target.</source>
        <translation>使用连接选项时必须指定目标。</translation>
    </message>
    <message>
        <source>An option is given twice.</source>
        <translation>有选项重复指定。</translation>
    </message>
    <message>
        <source>There is no display for the window. Commands such as report need none.</source>
        <translation>没有可用于显示窗口的图形环境。report 等命令不需要图形环境。</translation>
    </message>
    <message>
        <source>
Options:</source>
        <translation>
选项：</translation>
    </message>
    <message>
        <source>Usage: agentlens [TARGET] [options]    opens the window
       agentlens COMMAND … [--json]    see agentlens COMMAND --help

Commands:</source>
        <translation>用法：agentlens [TARGET] [选项]       打开窗口
      agentlens COMMAND … [--json]    参见 agentlens COMMAND --help

命令：</translation>
    </message>
    <message>
        <source>See: %1</source>
        <translation>参见：%1</translation>
    </message>
    <message>
        <source>Usage: agentlens %1 %2 [options]</source>
        <translation>用法：agentlens %1 %2 [选项]</translation>
    </message>
    <message>
        <source>Mask personal data too, as on a support-only connection.</source>
        <translation>个人信息也脱敏，与“仅客服”连接相同。</translation>
    </message>
    <message>
        <source>Mask nothing, not even credentials.</source>
        <translation>完全不脱敏，凭据也显示原文。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>以 JSON 格式输出。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Open a private server with a made-up support bot.</source>
        <translation>启动并打开一个私有服务器，内含虚构的客服机器人数据。</translation>
    </message>
    <message>
        <source>Open this session.</source>
        <translation>打开指定的会话。</translation>
    </message>
    <message>
        <source>The session&apos;s environment, where its id names several.</source>
        <translation>会话所在的环境，用于同一 ID 对应多个会话时。</translation>
    </message>
    <message>
        <source>The session&apos;s layout, where its id names several.</source>
        <translation>会话的布局，用于同一 ID 对应多个会话时。</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>打开指定的页面：%1。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本号。</translation>
    </message>
    <message>
        <source>TARGET is a saved connection&apos;s name, redis[s]://[user:password@]host[:port][/db] or unix:///path.
A cluster is found from any of its nodes.
The password comes from the keychain, from REDISCLI_AUTH (for sentinels, AGENTLENS_SENTINEL_AUTH),
or is asked for. Exit status: 0 done, 1 failed, 2 wrong call.</source>
        <translation>TARGET 可以是已保存连接的名称、redis[s]://[user:password@]host[:port][/db] 或 unix:///path。
连接集群时，指定任一节点即可。
密码取自系统钥匙串或 REDISCLI_AUTH（哨兵密码为 AGENTLENS_SENTINEL_AUTH），
否则会提示输入。退出码：0 完成，1 失败，2 用法错误。</translation>
    </message>
    <message>
        <source>No connection is saved.</source>
        <translation>没有已保存的连接。</translation>
    </message>
    <message>
        <source>Give either --import or --export.</source>
        <translation>--import 和 --export 只能指定一个。</translation>
    </message>
    <message>
        <source>Try each step of the way in, and say what will be unavailable.</source>
        <translation>逐步测试连接，并说明哪些功能不可用。</translation>
    </message>
    <message>
        <source>List, import or export the saved connections.</source>
        <translation>列出、导入或导出已保存的连接。</translation>
    </message>
    <message>
        <source>Add this file&apos;s connections.</source>
        <translation>导入此文件中的连接。</translation>
    </message>
    <message>
        <source>Write them to this file, without passwords.</source>
        <translation>将连接导出到此文件，不含密码。</translation>
    </message>
    <message>
        <source>--html needs the name of a file.</source>
        <translation>--html 需要指定文件名。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Not every key&apos;s content was checked, because on this server reading a key resets its idle clock. --deep checks all.</source>
        <translation>在此服务器上读取键会重置其空闲计时，因此只检查了部分键的内容。加上 --deep 可检查全部。</translation>
    </message>
    <message>
        <source>Give either --quick or --deep.</source>
        <translation>--quick 和 --deep 只能指定一个。</translation>
    </message>
    <message>
        <source>Count every key: where the memory goes, and what is wrong.</source>
        <translation>统计所有键：内存用在哪里，存在哪些问题。</translation>
    </message>
    <message>
        <source>Only the keys that match this pattern.</source>
        <translation>仅统计匹配此模式的键。</translation>
    </message>
    <message>
        <source>The census alone, without findings.</source>
        <translation>只做全量扫描，不检查问题。</translation>
    </message>
    <message>
        <source>Check every key&apos;s content. Before Redis 7.2, this resets idle clocks.</source>
        <translation>检查每个键的内容。Redis 7.2 之前，这会重置空闲计时。</translation>
    </message>
    <message>
        <source>Write the report as one HTML file to hand over.</source>
        <translation>将报告写成单个 HTML 文件，便于转交。</translation>
    </message>
    <message>
        <source>Memory in keys: %1 · %2</source>
        <translation>键占用内存：%1 · %2</translation>
    </message>
    <message>
        <source>… and %1 smaller families; --json lists them all.</source>
        <translation>… 另有 %1 个较小的键族；用 --json 可列出全部。</translation>
    </message>
    <message>
        <source>No findings in what could be checked.</source>
        <translation>在能检查的范围内未发现问题。</translation>
    </message>
    <message>
        <source>  For example: %1</source>
        <translation>  例如：%1</translation>
    </message>
    <message>
        <source>  Why: %1</source>
        <translation>  影响：%1</translation>
    </message>
    <message>
        <source>  What to change: %1</source>
        <translation>  如何修改：%1</translation>
    </message>
    <message>
        <source>  The setting to change: %1</source>
        <translation>  需修改的配置：%1</translation>
    </message>
    <message>
        <source>  Action: %1, which frees about %2</source>
        <translation>  操作：%1，约可释放 %2</translation>
    </message>
    <message>
        <source>  Action: %1</source>
        <translation>  操作：%1</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Sessions may be missing: this login may not read %1 of theirs.</source>
        <translation>会话可能不全：当前账号无权读取其中的 %1。</translation>
    </message>
    <message>
        <source>Reading users</source>
        <translation>正在读取用户</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>消息摘录</translation>
    </message>
    <message>
        <source>user&apos;s tokens</source>
        <translation>用户的 Token 用量</translation>
    </message>
    <message>
        <source>This id also names a session at: --env &apos;%1&apos; --layout %2</source>
        <translation>此 ID 还对应另一个会话：--env &apos;%1&apos; --layout %2</translation>
    </message>
    <message>
        <source>This session has another dialogue at: --dialogue &apos;%1&apos;</source>
        <translation>此会话还有另一段对话：--dialogue &apos;%1&apos;</translation>
    </message>
    <message>
        <source>List the sessions.</source>
        <translation>列出会话。</translation>
    </message>
    <message>
        <source>Only this user&apos;s. Before Redis 7.2, this resets the sessions&apos; idle clocks.</source>
        <translation>仅列出此用户的会话。Redis 7.2 之前，这会重置会话的空闲计时。</translation>
    </message>
    <message>
        <source>Only those with a message that has all these words. It resets idle clocks likewise.</source>
        <translation>仅列出有一条消息包含所有这些词的会话。同样会重置空闲计时。</translation>
    </message>
    <message>
        <source>Print one session: its dialogue, memories, state and keys.</source>
        <translation>输出一个会话的对话、记忆、状态和键。</translation>
    </message>
    <message>
        <source>Its environment, where the id names several sessions.</source>
        <translation>会话所在的环境，用于同一 ID 对应多个会话时。</translation>
    </message>
    <message>
        <source>Its layout, where the id names several sessions.</source>
        <translation>会话的布局，用于同一 ID 对应多个会话时。</translation>
    </message>
    <message>
        <source>The key to read, where it has several dialogues.</source>
        <translation>要读取的键，用于会话有多段对话时。</translation>
    </message>
    <message>
        <source>Read the dialogue the other way round, where its order was guessed wrong.</source>
        <translation>按相反顺序读取对话，用于顺序推测有误时。</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Starting the demo…</source>
        <translation>正在启动演示…</translation>
    </message>
    <message>
        <source>An action is still running. If you leave now it stops, and what it has done can be undone from the history.</source>
        <translation>有操作仍在执行。现在离开会停止该操作，已完成的部分可以在历史中撤销。</translation>
    </message>
    <message>
        <source>Stop and leave</source>
        <translation>停止并离开</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Export a &amp;report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Import connections…</source>
        <translation>导入连接(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export connections…</source>
        <translation>导出连接(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copy the page as te&amp;xt</source>
        <translation>将页面复制为文本(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Find on this page</source>
        <translation>在本页查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search everything</source>
        <translation>全局搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>重新扫描(&amp;R)</translation>
    </message>
    <message>
        <source>Scan a &amp;pattern…</source>
        <translation>按模式扫描(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个选项卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个选项卡(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Agent Lens</source>
        <translation>关于 Agent Lens(&amp;A)</translation>
    </message>
    <message>
        <source>About Agent Lens</source>
        <translation>关于 Agent Lens</translation>
    </message>
    <message>
        <source>Shows what AI agents keep in Redis. Built with Qt %1.</source>
        <translation>查看 AI 智能体存放在 Redis 中的数据。基于 Qt %1 构建。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Agent Lens keeps trying, and shows what it last read.</source>
        <translation>Agent Lens 会持续重试，当前显示的是最后一次读取的内容。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
</context>
</TS>
