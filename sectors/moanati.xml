<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Moan" Selected="true">
  <X>-1</X>
  <Y>1</Y>
  <Name>Moanati</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Nopea</Subsector>
    <Subsector Index="B">Teato</Subsector>
    <Subsector Index="C">Mamia</Subsector>
    <Subsector Index="D">Lotau</Subsector>
    <Subsector Index="E">Wekei</Subsector>
    <Subsector Index="F">Oninoa</Subsector>
    <Subsector Index="G">Lapi</Subsector>
    <Subsector Index="H">Emarei</Subsector>
    <Subsector Index="I">Notau</Subsector>
    <Subsector Index="J">Kita</Subsector>
    <Subsector Index="K">Pelia</Subsector>
    <Subsector Index="L">Narovi</Subsector>
    <Subsector Index="M">Nepati</Subsector>
    <Subsector Index="N">Evawa</Subsector>
    <Subsector Index="O">Vepa</Subsector>
    <Subsector Index="P">Apamoa</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="MoLe">Moanati League</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="MoLe" WrapLabel="true" LabelPosition="0822">0220 0320 0319 0318 0417 0517 0616 0615 0614 0714 0813 0812 0913 1012 1112 1211 1311 1310 1209 1310 1409 1509 1510 1610 1710 1809 1909 1908 1907 2007 2107 2206 2307 2407 2507 2606 2706 2707 2708 2808 2909 3008 3009 3110 3111 3112 3113 3114 3115 3215 3116 3117 3217 3118 3018 2919 2819 2820 2821 2822 2923 2823 2724 2725 2625 2526 2426 2427 2428 2429 2330 2230 2131 2030 1931 1831 1832 1833 1733 1633 1533 1433 1333 1232 1133 1033 0933 0932 0931 0830 0730 0629 0628 0627 0527 0426 0425 0424 0423 0323 0422 0421 0321 0220</Border>
  </Borders>
  <Routes>
    <Route Start="0718" End="0919" Allegiance="MoLe" />
    <Route Start="0718" End="1017" Allegiance="MoLe" />
    <Route Start="0724" End="0726" Allegiance="MoLe" />
    <Route Start="0724" End="0821" Allegiance="MoLe" />
    <Route Start="0724" End="1123" Allegiance="MoLe" />
    <Route Start="0726" End="0730" Allegiance="MoLe" />
    <Route Start="0730" End="1130" Allegiance="MoLe" />
    <Route Start="0821" End="0919" Allegiance="MoLe" />
    <Route Start="1017" End="1419" Allegiance="MoLe" />
    <Route Start="1123" End="1322" Allegiance="MoLe" />
    <Route Start="1130" End="1231" Allegiance="MoLe" />
    <Route Start="1231" End="1430" Allegiance="MoLe" />
    <Route Start="1322" End="1522" Allegiance="MoLe" />
    <Route Start="1419" End="1520" Allegiance="MoLe" />
    <Route Start="1430" End="1530" Allegiance="MoLe" />
    <Route Start="1520" End="1620" Allegiance="MoLe" />
    <Route Start="1522" End="1620" Allegiance="MoLe" />
    <Route Start="1522" End="1622" Allegiance="MoLe" />
    <Route Start="1530" End="1828" Allegiance="MoLe" />
    <Route Start="1612" End="1710" Allegiance="MoLe" />
    <Route Start="1612" End="1815" Allegiance="MoLe" />
    <Route Start="1618" End="1717" Allegiance="MoLe" />
    <Route Start="1618" End="1720" Allegiance="MoLe" />
    <Route Start="1620" End="1720" Allegiance="MoLe" />
    <Route Start="1622" End="1623" Allegiance="MoLe" />
    <Route Start="1623" End="1824" Allegiance="MoLe" />
    <Route Start="1710" End="2007" Allegiance="MoLe" />
    <Route Start="1717" End="1815" Allegiance="MoLe" />
    <Route Start="1815" End="1912" Allegiance="MoLe" />
    <Route Start="1824" End="1926" Allegiance="MoLe" />
    <Route Start="1828" End="1927" Allegiance="MoLe" />
    <Route Start="1828" End="1929" Allegiance="MoLe" />
    <Route Start="1912" End="2111" Allegiance="MoLe" />
    <Route Start="1926" End="1927" Allegiance="MoLe" />
    <Route Start="1926" End="2129" Allegiance="MoLe" />
    <Route Start="1929" End="2129" Allegiance="MoLe" />
    <Route Start="1929" End="2131" Allegiance="MoLe" />
    <Route Start="2007" End="2109" Allegiance="MoLe" />
    <Route Start="2109" End="2209" Allegiance="MoLe" />
    <Route Start="2111" End="2311" Allegiance="MoLe" />
    <Route Start="2129" End="2326" Allegiance="MoLe" />
    <Route Start="2209" End="2311" Allegiance="MoLe" />
    <Route Start="2311" End="2410" Allegiance="MoLe" />
    <Route Start="2326" End="2625" Allegiance="MoLe" />
    <Route Start="2410" End="2512" Allegiance="MoLe" />
    <Route Start="2512" End="2513" Allegiance="MoLe" />
    <Route Start="2513" End="2713" Allegiance="MoLe" />
    <Route Start="2617" End="2814" Allegiance="MoLe" />
    <Route Start="2617" End="2819" Allegiance="MoLe" />
    <Route Start="2625" End="2722" Allegiance="MoLe" />
    <Route Start="2713" End="2814" Allegiance="MoLe" />
    <Route Start="2722" End="2819" Allegiance="MoLe" />
    <Route Start="1815" End="2015" Type="Trade" />
    <Route Start="2015" End="2215" Type="Trade" />
    <Route Start="2215" End="2414" Type="Trade" />
    <Route Start="2414" End="2714" Type="Trade" />
    <Route Start="2714" End="2914" Type="Trade" />
    <Route Start="2914" End="3115" Type="Trade" />
    <Route Start="3115" End="0213" EndOffsetX="1" Type="Trade" />
  </Routes>
  <Labels>
    <Label Hex="2220" Size="small" Wrap="true">The Shoals</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.MoLe { color: #22C3B0; }
    route.MoLe { color: #5FD9CB; }
  </Stylesheet>
</Sector>
